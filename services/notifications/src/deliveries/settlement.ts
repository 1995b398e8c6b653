import { Injectable } from '@nestjs/common';
import { Clock, Database, EventStore } from '@valvur/kit';
import { AlarmEnds } from '../alarms/alarm-ends.ts';
import type { SendResult } from '../channels/channel.ts';
import { AddressBook } from '../directory/address-book.ts';
import { Directory } from '../directory/directory.ts';
import { ChannelFailures } from '../health/channel-failures.ts';
import { deliveryDecider, type Fate } from './delivery.decider.ts';
import type { Envelope } from './envelope.ts';
import { Messages, type StoredMessage } from './messages.ts';
import { Outbox } from './outbox.ts';
import { verdictOn } from './verdict.ts';

/** A large digest is recorded in parts, or a new alarm would wait for its turn behind all of it. */
const MESSAGES_PER_TURN = 25;

/** Records what became of messages, and sends what follows from that: a fallback, or an alarm's end. */
@Injectable()
export class Settlement {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly messages: Messages,
    private readonly outbox: Outbox,
    private readonly ends: AlarmEnds,
    private readonly addresses: AddressBook,
    private readonly directory: Directory,
    private readonly failures: ChannelFailures,
    private readonly clock: Clock,
  ) {}

  async recordAttempt(sent: StoredMessage[], result: SendResult): Promise<void> {
    const [first] = sent;
    if (!first) return;
    const attempts = Math.max(...sent.map((message) => message.attempts));
    const now = this.clock.now();
    for (let start = 0; start < sent.length; start += MESSAGES_PER_TURN) {
      await this.messages.inLine(first.companyId, async () => {
        if (start === 0) await this.failures.noteAttempt(first.envelope, result);
        // One count and one time for all of a digest, so that it is tried again whole.
        for (const message of sent.slice(start, start + MESSAGES_PER_TURN)) {
          await this.settle({ ...message, attempts }, result, now);
        }
      });
    }
  }

  /** Takes an SMS provider's word on a message that it was given under `sendId`. */
  async recordReport(sendId: string, report: { delivered: boolean; cause: string }): Promise<void> {
    const reported = await this.messages.where(this.database.sql`send_id = ${sendId} and channel = 'sms'`);
    const fate: Fate = report.delivered
      ? { state: 'delivered' }
      : { state: 'failed', reason: 'not_delivered' };
    for (const message of reported) {
      await this.messages.inLine(message.companyId, async () => {
        if (!(await this.meet(message, fate))) return;
        await this.database.update('messages', message.id, {
          dueAt: null,
          cause: report.delivered ? null : report.cause,
        });
        if (message === reported[0]) await this.failures.noteReport(message.envelope, report);
        if (!report.delivered) await this.fallBack(message.envelope, false);
        await this.finish(message);
      });
    }
  }

  private async settle(message: StoredMessage, result: SendResult, now: Date): Promise<void> {
    const { sql } = this.database;
    const { fate, retryInMs, usesFallback } = verdictOn(message, result, now);
    const dueAt = retryInMs === undefined ? null : new Date(now.getTime() + retryInMs);
    const [stillOpen] = await sql<{ isOpen: boolean }[]>`
      update messages as after set
        claimed_by = null,
        due_at = case when before.due_at is not null then ${dueAt}::timestamptz end,
        lost_replies = after.lost_replies + ${Number(result.outcome === 'reply-lost')},
        cause = case when before.due_at is null then after.cause else ${'cause' in result ? result.cause : null} end
      from messages as before
      where after.id = ${message.id} and before.id = after.id and after.claimed_by is not null
      returning before.due_at is not null as is_open`;
    // It was erased, or the provider's report came before its reply.
    if (!stillOpen?.isOpen) return;

    if (fate) await this.meet(message, fate);
    if (usesFallback)
      await this.fallBack(message.envelope, 'reason' in result && result.reason === 'sms_cap_reached');
    if (dueAt && 'retryAfterMs' in result && result.retryAfterMs) {
      await sql`update messages set due_at = ${dueAt} where lane = ${message.lane} and due_at < ${dueAt}`;
    }
    if (!dueAt) await this.finish(message);
  }

  private async finish(message: StoredMessage): Promise<void> {
    const { id, companyId } = message;
    await this.messages.dropFiles(message);
    if (companyId) await this.ends.follow(id);
    // Only a company's record needs the address afterwards.
    else await this.database.sql`delete from messages where id = ${id}`;
  }

  /** False if the record already says as much. */
  private async meet(message: StoredMessage, fate: Fate): Promise<boolean> {
    const events = await this.store.execute(deliveryDecider, message, {
      type: 'Settle',
      fate,
      attempts: message.attempts,
    });
    return events.length > 0;
  }

  /** An alarm that the cap stops goes by e-mail: to the person, or to the admins if the person has none. */
  private async fallBack(failed: Envelope, isCapped: boolean): Promise<void> {
    const { companyId, matter, fallback } = failed;
    if (!companyId || !('alarm' in matter)) return;
    const instead = { ...failed, fallback: null, isFallback: true };
    if (fallback) await this.outbox.post({ ...instead, channel: fallback });
    if (!isCapped) return;

    const byMail: Envelope = { ...instead, channel: 'email' };
    const hasEmail = !(await this.addresses.find(byMail)).problem;
    const targets = hasEmail ? [failed.target] : await this.directory.adminsOf(companyId);
    await this.outbox.post(...targets.map((target) => ({ ...byMail, target })));
  }
}
