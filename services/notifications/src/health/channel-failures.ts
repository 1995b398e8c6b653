import { Injectable } from '@nestjs/common';
import type { FailingChannel } from '@valvur/contracts';
import { Clock, Database } from '@valvur/kit';
import type { SendResult } from '../channels/channel.ts';
import type { Envelope } from '../deliveries/envelope.ts';
import { AdminNotices } from './admin-notices.ts';

const FAILURES_IN_A_ROW = 5;
const TELL_AGAIN_MS = 24 * 60 * 60_000;

/** Counts each channel's, and each webhook's, failures in a row. Call in the company's turn. */
@Injectable()
export class ChannelFailures {
  constructor(
    private readonly database: Database,
    private readonly notices: AdminNotices,
    private readonly clock: Clock,
  ) {}

  async noteAttempt(envelope: Envelope, result: SendResult): Promise<void> {
    const { target, channel } = envelope;
    const cause = 'cause' in result ? result.cause : undefined;
    // A failure with no cause never reached the channel: it had no address, or was over the cap.
    if (cause !== '') await this.note(envelope, target.type === 'webhook' ? target.id : channel, cause);
  }

  /** Counted apart, since an account with no credit accepts every message and delivers none. */
  noteReport(envelope: Envelope, { delivered, cause }: { delivered: boolean; cause: string }): Promise<void> {
    return this.note(envelope, 'sms reports', delivered ? undefined : cause);
  }

  async failingIn(companyId: string): Promise<FailingChannel[]> {
    return this.database.sql<FailingChannel[]>`
      select channel, webhooks.id as webhook_id, name as webhook_name, failures, since, cause
      from channel_failures left join webhooks on webhooks.id::text = source
      where channel_failures.company_id = ${companyId} and failures >= ${FAILURES_IN_A_ROW}
        and (channel <> 'webhook' or webhooks.id is not null)
      order by since`;
  }

  private async note(
    { companyId, channel }: Envelope,
    source: string,
    cause: string | undefined,
  ): Promise<void> {
    const { sql } = this.database;
    if (!companyId) return;
    if (cause === undefined) {
      await sql`update channel_failures set failures = 0 where company_id = ${companyId} and source = ${source} and failures > 0`;
      return;
    }
    // A webhook that has turned itself off fails no more, so it counts as failing at once.
    const step = channel === 'webhook' && cause === 'HTTP 410' ? FAILURES_IN_A_ROW : 1;
    const now = this.clock.now();
    await sql`
      insert into channel_failures as counted ${sql({ companyId, source, channel, failures: step, since: now, cause })}
      on conflict (company_id, source) do update set
        failures = counted.failures + excluded.failures, cause = excluded.cause,
        since = case when counted.failures = 0 then excluded.since else counted.since end`;

    const [news] = await sql<{ webhookName: string | null }[]>`
      update channel_failures set told_at = ${now}
      where company_id = ${companyId} and source = ${source} and failures >= ${FAILURES_IN_A_ROW}
        and coalesce(told_at < ${this.clock.after(-TELL_AGAIN_MS)}, true)
      returning (select name from webhooks where company_id = ${companyId} and id::text = source) as webhook_name`;
    if (news) await this.notices.tell(companyId, { type: 'channel_failing', channel, ...news });
  }
}
