import { Injectable } from '@nestjs/common';
import { AskUnknownRecipients, type ReportDetails, reportFaults } from '@valvur/contracts';
import {
  Database,
  DomainError,
  EventFeeds,
  invalidField,
  type Member,
  Questions,
  reachesSite,
} from '@valvur/kit';
import { GatewayCopies } from '../../gateways/gateway-copies.ts';

/** Refuses a report that could not work, or that reaches beyond its author. */
@Injectable()
export class ReportChecks {
  constructor(
    private readonly database: Database,
    private readonly feeds: EventFeeds,
    private readonly gateways: GatewayCopies,
    private readonly questions: Questions,
  ) {}

  /** The sites and members that it had `before` may have gone since, and may stay. */
  async checked(
    caller: Member,
    given: ReportDetails,
    before?: Pick<ReportDetails, 'siteIds' | 'schedule'>,
  ): Promise<ReportDetails> {
    const details =
      given.type === 'alarms'
        ? { ...given, series: [], siteIds: given.siteIds ?? caller.siteIds }
        : { ...given, siteIds: null };
    const faults = reportFaults(details).map(({ path, message }) => ({ path, message }));
    const [fault] = faults;
    if (fault) throw new DomainError('invalid_request', `${fault.path}: ${fault.message}`, faults);

    for (const { sensorId, kind } of details.series) {
      if (!(await this.gateways.seriesOf(caller, sensorId, kind))) throw new DomainError('kind_not_reported');
    }
    await this.assertSites(caller, added(details.siteIds, before?.siteIds));
    await this.assertMembers(caller, added(details.schedule?.members, before?.schedule?.members));
    return details;
  }

  /** This also makes sure that the zones are known, for a company or site that was made a moment ago. */
  private async assertSites(caller: Member, siteIds: string[]): Promise<void> {
    const { sql } = this.database;
    const { companyId } = caller;
    const areKnown = async (): Promise<boolean> => {
      const [{ missing }] = await sql<[{ missing: boolean }]>`
        select not exists (select from companies where id = ${companyId})
          or not ${siteIds}::uuid[] <@ array(select id from sites where company_id = ${companyId}) as missing`;
      return !missing;
    };
    const isKnown = await this.feeds.upToDate('identity', areKnown, Boolean);
    if (!isKnown || !siteIds.every((id) => reachesSite(caller, id))) throw new DomainError('site_not_found');
  }

  /** As in a rule, whoever is limited to sites can name only themselves. */
  private async assertMembers({ actor, companyId, siteIds }: Member, userIds: string[]): Promise<void> {
    const others = userIds.filter((id) => actor.type !== 'user' || id !== actor.id);
    if (others.length === 0) return;
    if (siteIds) throw invalidField('schedule.members', 'Only a member of every site can choose others');

    const keys = others.map((id) => `member ${id}`);
    const unknown = await this.questions.ask(AskUnknownRecipients, { companyId, keys });
    if (unknown.length > 0) throw invalidField('schedule.members', 'No such member');
  }
}

function added(ids: string[] | null | undefined, before: string[] | null | undefined): string[] {
  return (ids ?? []).filter((id) => !before?.includes(id));
}
