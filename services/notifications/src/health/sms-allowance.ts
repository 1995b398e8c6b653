import { Inject, Injectable } from '@nestjs/common';
import {
  type ChannelHealth,
  type CompanySmsUse,
  type CompanySmsUseQuery,
  DEFAULT_TIME_ZONE,
  type Page,
  SMS_WARNING_SHARE,
} from '@valvur/contracts';
import { Clock, CONFIG, Database, EventStore, invalidField, listPage, Log } from '@valvur/kit';
import type { SendResult } from '../channels/channel.ts';
import type { NotificationsConfig } from '../config.ts';
import { Messages } from '../deliveries/messages.ts';
import { Directory } from '../directory/directory.ts';
import { AdminNotices } from './admin-notices.ts';
import { smsCapDecider } from './sms-cap.ts';

type Use = ChannelHealth['sms'] & { month: string };

/** A company's SMS segments in each calendar month. */
@Injectable()
export class SmsAllowance {
  constructor(
    @Inject(CONFIG) private readonly config: NotificationsConfig,
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly messages: Messages,
    private readonly directory: Directory,
    private readonly notices: AdminNotices,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Takes the segments before sending, so that messages side by side cannot pass the cap, and returns any that did not go. */
  async spend(companyId: string, segments: number, send: () => Promise<SendResult>): Promise<SendResult> {
    const month = await this.messages.inLine(companyId, () => this.take(companyId, segments));
    if (!month) return { outcome: 'failed', reason: 'sms_cap_reached', cause: '' };

    const result = await send();
    if (result.outcome === 'failed' || result.outcome === 'try-again') {
      await this.add(companyId, month, -segments).catch((err: unknown) =>
        this.log.warn({ err }, 'An unsent SMS stays counted'),
      );
    }
    return result;
  }

  async useOf(companyId: string): Promise<Use> {
    const { timeZone } = await this.directory.placeOf(companyId);
    const [use] = await this.database.sql<[Use]>`
      select month, ${this.config.SMS_MONTHLY_CAP}::int as highest_cap,
        least((select cap from sms_caps where company_id = ${companyId}), ${this.config.SMS_MONTHLY_CAP}) as cap,
        coalesce((select segments from sms_use where company_id = ${companyId} and month = present.month), 0) as used
      from (select ${monthOf(this.clock.now(), timeZone)}::text as month) as present`;
    return use;
  }

  useOfAll(query: CompanySmsUseQuery): Promise<Page<CompanySmsUse>> {
    const { sql } = this.database;
    const month = query.month ?? monthOf(this.clock.now(), DEFAULT_TIME_ZONE);
    return listPage<CompanySmsUse>(
      sql,
      query,
      sql`
        select id, name as company_name, segments, least(cap, ${this.config.SMS_MONTHLY_CAP}) as cap
        from sms_use join companies on id = company_id left join sms_caps using (company_id)
        where month = ${month} and segments > 0`,
      { sortable: { companyName: 'text', segments: 'number' }, searched: ['companyName'] },
    );
  }

  async setCap(companyId: string, cap: number): Promise<void> {
    const highest = this.config.SMS_MONTHLY_CAP;
    if (cap > highest) throw invalidField('cap', `The operator allows ${highest} at most`);
    await this.store.execute(smsCapDecider, { id: companyId, companyId }, { cap });
  }

  /** The month that they were counted in; undefined if there is no room. */
  private async take(companyId: string, segments: number): Promise<string | undefined> {
    const { month, used, cap } = await this.useOf(companyId);
    const hasRoom = used + segments <= cap;
    await this.add(companyId, month, hasRoom ? segments : 0);

    const type = hasRoom ? 'sms_cap_near' : 'sms_cap_reached';
    if (used + segments >= cap * SMS_WARNING_SHARE) {
      const warning = `${type} ${cap}`;
      const first = await this.database.sql`
        update sms_use set warnings = warnings || ${warning}::text
        where company_id = ${companyId} and month = ${month} and ${warning} <> all(warnings)`;
      if (first.count > 0) await this.notices.tell(companyId, { type, cap });
    }
    return hasRoom ? month : undefined;
  }

  private async add(companyId: string, month: string, segments: number): Promise<void> {
    await this.database.sql`
      insert into sms_use (company_id, month, segments) values (${companyId}, ${month}, ${segments})
      on conflict (company_id, month) do update set segments = sms_use.segments + excluded.segments`;
  }
}

/** Such as `2026-03`. */
function monthOf(time: Date, timeZone: string): string {
  return time.toLocaleDateString('sv', { timeZone }).slice(0, 7);
}
