import { Injectable } from '@nestjs/common';
import { type Report, type ReportDetails, reportFaults } from '@valvur/contracts';
import {
  type AggregateRef,
  Database,
  DomainError,
  EventFeeds,
  EventStore,
  type Member,
  newId,
  reachesSite,
} from '@valvur/kit';
import { GatewayCopies } from '../../gateways/gateway-copies.ts';
import { Schedules } from '../runs/schedules.ts';
import { ReportQueries } from './report-queries.ts';
import { reportDecider, type Successors } from './report.decider.ts';

const MAX_REPORTS = 500;

@Injectable()
export class ReportService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly feeds: EventFeeds,
    private readonly gateways: GatewayCopies,
    private readonly queries: ReportQueries,
    private readonly schedules: Schedules,
  ) {}

  async create(caller: Member, given: ReportDetails): Promise<Report> {
    if ((await this.allOf(caller.companyId)).length >= MAX_REPORTS)
      throw new DomainError('too_many', `The limit is ${MAX_REPORTS} reports`);
    return this.save('Create', caller, newId(), await this.checked(caller, given, []));
  }

  async update(caller: Member, id: string, given: ReportDetails): Promise<Report> {
    const before = await this.queries.get(caller, id);
    return this.save('Change', caller, id, await this.checked(caller, given, before.siteIds ?? []));
  }

  async delete(caller: Member, id: string): Promise<void> {
    await this.queries.get(caller, id);
    await this.erase({ id, companyId: caller.companyId });
  }

  async deleteAllOf(companyId: string): Promise<void> {
    for (const report of await this.allOf(companyId)) await this.erase(report);
  }

  follow(companyId: string | null, successors: Successors): Promise<void> {
    return this.inTurn(companyId, async () => {
      const about = await this.database.sql<{ id: string; companyId: string }[]>`
        select id, company_id from reports
        where company_id = ${companyId} and sensor_ids && ${[...successors.keys()]}::uuid[]`;
      for (const report of about) {
        await this.store.execute(reportDecider, report, { type: 'Follow', successors });
        await this.schedules.plan(report.companyId, report.id);
      }
    });
  }

  /** A site that it already had may have been deleted since. */
  private async checked(caller: Member, given: ReportDetails, keptSiteIds: string[]): Promise<ReportDetails> {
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
    await this.assertSites(
      caller,
      (details.siteIds ?? []).filter((id) => !keptSiteIds.includes(id)),
    );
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

  private save(
    type: 'Create' | 'Change',
    caller: Member,
    id: string,
    details: ReportDetails,
  ): Promise<Report> {
    return this.inTurn(caller.companyId, async () => {
      await this.store.execute(reportDecider, { id, companyId: caller.companyId }, { type, details });
      await this.schedules.plan(caller.companyId, id);
      const report = await this.queries.get(caller, id);
      // Its gateway was deleted since we looked.
      if (report.series.length < details.series.length) throw new DomainError('sensor_not_found');
      return report;
    });
  }

  private erase(report: AggregateRef): Promise<void> {
    return this.inTurn(report.companyId, async () => {
      await this.store.execute(reportDecider, report, { type: 'Delete' });
      for (const table of ['report_schedules', 'report_runs'])
        await this.database.sql`delete from ${this.database.sql(table)} where report_id = ${report.id}`;
    });
  }

  private inTurn<Result>(companyId: string | null, work: () => Promise<Result>): Promise<Result> {
    return this.database.exclusively(`reports-of-${companyId}`, work);
  }

  private async allOf(companyId: string): Promise<AggregateRef[]> {
    return this.database.sql<
      AggregateRef[]
    >`select id, company_id from reports where company_id = ${companyId}`;
  }
}
