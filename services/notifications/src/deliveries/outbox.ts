import { Injectable } from '@nestjs/common';
import { Clock, Database, DomainError, EventStore, newId, Vault, Wakeup, workContext } from '@valvur/kit';
import { AddressBook, type Addressee } from '../directory/address-book.ts';
import { Pacing } from '../pacing/pacing.ts';
import { LONGEST_GATHERING_MS } from '../pacing/storm.ts';
import { deliveryDecider } from './delivery.decider.ts';
import { alarmIn, type Envelope, holdsCode, priorityOf, type Route } from './envelope.ts';
import { Messages } from './messages.ts';
import { CODE_PATIENCE_MS, PATIENCE_MS } from './retry-schedule.ts';

const HOUR_MS = 60 * 60_000;
const TESTS_AN_HOUR = 500;

/** The one way into the queue. */
@Injectable()
export class Outbox {
  readonly posted = new Wakeup();

  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly messages: Messages,
    private readonly addresses: AddressBook,
    private readonly pacing: Pacing,
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  /** Returns the deliveries' ids. An address that is named twice for one alarm gets the first envelope only. */
  async post(...envelopes: Envelope[]): Promise<string[]> {
    const ids: string[] = [];
    for (const envelope of envelopes) {
      await this.messages.inTurn(envelope.companyId, async () => {
        for (const target of await this.addresses.devicesOf(envelope)) {
          const narrowed = { ...envelope, target };
          const id = await this.queue(narrowed, await this.addresses.find(narrowed));
          if (id) ids.push(id);
        }
      });
    }
    this.database.afterCommit(() => this.posted.call());
    return ids;
  }

  /** Limited, so that the button cannot be used to bury somebody in mail. */
  async postTests(companyId: string, routes: Route[]): Promise<string[]> {
    const recent = await this.database.sql`
      select from deliveries
      where company_id = ${companyId} and topic = 'test' and queued_at > ${this.clock.after(-HOUR_MS)}`;
    if (recent.length >= TESTS_AN_HOUR)
      throw new DomainError('rate_limited', `A company may send ${TESTS_AN_HOUR} tests an hour`);
    return this.post(
      ...routes.map((route): Envelope => ({ ...route, companyId, matter: { topic: 'test' } })),
    );
  }

  /** What waits for the morning is wanted now, as another message's fallback. A storm's shorter wait stands. */
  private async endQuietHours(onceKey: string): Promise<void> {
    await this.database.sql`
      update messages set due_at = ${this.clock.now()}
      where once_key = ${onceKey} and attempts = 0 and due_at > ${this.clock.after(LONGEST_GATHERING_MS)}`;
  }

  private async queue(envelope: Envelope, addressee: Addressee): Promise<string | undefined> {
    const { sql } = this.database;
    const { companyId, target, channel, matter, isFallback = false } = envelope;
    const alarm = alarmIn(matter);
    if (envelope.onlyIfReachable && addressee.problem) return undefined;
    // The alarm itself waits for the morning, and its reminders need not pile up behind it.
    if (matter.topic === 'reminder' && this.pacing.quietUntil(envelope, addressee)) return undefined;

    const whose = JSON.stringify(target);
    // An address that cannot be used must not stand in for somebody else's use of it.
    const lane = this.vault.sign(`${companyId} ${channel} ${addressee.problem ? whose : addressee.address}`);
    const round = 'round' in matter ? ` ${matter.round}` : '';
    const onceKey = alarm ? `${alarm.alarmId} ${matter.topic}${round} ${lane}` : null;
    if (onceKey && (await sql`select from messages where once_key = ${onceKey}`).length > 0) {
      if (isFallback && !envelope.quietHours) await this.endQuietHours(onceKey);
      return undefined;
    }

    const heldUntil = await this.pacing.holdUntil(envelope, addressee, lane);
    const dueAt = heldUntil ?? this.clock.now();
    const id = newId();
    const message = {
      id,
      companyId,
      gatewayId: alarm?.gatewayId ?? null,
      personId: addressee.personId,
      correlationId: workContext.getStore()?.correlationId ?? id,
      traceparent: workContext.getStore()?.traceparent ?? null,
      channel,
      lane,
      onceKey,
      recipientName: addressee.name,
      address: addressee.shown,
      about: alarm?.ruleName ?? '',
      // It may hold a sign-in code.
      sealedEnvelope: await this.vault.seal(JSON.stringify(envelope)),
      priority: priorityOf(matter),
      digestKey: heldUntil ? this.vault.sign(`${matter.topic} ${whose}`) : null,
      dueAt,
      giveUpAt: new Date(dueAt.getTime() + (holdsCode(matter) ? CODE_PATIENCE_MS : PATIENCE_MS)),
    };
    await sql`insert into messages ${sql(message)}`;

    const { alarmId = null, siteId = null, test = false } = alarm ?? {};
    const topic = matter.topic === 'account' ? 'code' : matter.topic;
    const delivery = { topic, alarmId, siteId, channel, test, isFallback } as const;
    await this.store.execute(deliveryDecider, { id, companyId }, { type: 'Queue', delivery });
    return id;
  }
}
