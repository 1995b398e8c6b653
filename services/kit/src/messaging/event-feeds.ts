import type { JsMsg } from '@nats-io/jetstream';
import { Injectable } from '@nestjs/common';
import {
  ownerOf,
  PublishedEvent,
  readEvent,
  ReplayPage,
  type ReplayRequest,
  type StatefulServiceName,
  streams,
  subjects,
} from '@valvur/contracts';
import { Clock } from '../context/clock.ts';
import { workContext } from '../context/work-context.ts';
import { Database } from '../database/database.ts';
import { isOutage } from '../errors/outage.ts';
import { ServiceIdentity } from '../lifecycle/service-identity.ts';
import { Log } from '../logging/log.ts';
import { Tracing } from '../observability/tracing.ts';
import { inBatches } from '../partitions/in-batches.ts';
import { Broker } from './broker.ts';
import { DeadLetters } from './dead-letters.ts';
import { delayAfter, durableConsumer, OUTAGE_RETRY_MS, PREFETCH, readOrReject } from './delivery-policy.ts';
import { MAX_RUN, runsOf } from './event-runs.ts';
import { handleOnce } from './handled-once.ts';
import { everyEventFrom, Handlers } from './handlers.ts';

type Outcome = 'done' | 'gap';

const BATCH = { count: MAX_RUN, bytes: Infinity, bytesOf: (): number => 0, paceMsAfter: (): number => 0 };

/**
 * Follows other services' event logs. One checkpoint per producer, committed with the handler's work,
 * makes a repeat harmless and a gap visible; a gap is filled by asking the producer.
 */
@Injectable()
export class EventFeeds {
  constructor(
    private readonly service: ServiceIdentity,
    private readonly database: Database,
    private readonly broker: Broker,
    private readonly handlers: Handlers,
    private readonly deadLetters: DeadLetters,
    private readonly clock: Clock,
    private readonly tracing: Tracing,
    private readonly log: Log,
  ) {}

  /** Reads from a copy of the producer's data. If the result is not enough, it catches up and reads again. */
  async upToDate<Result>(
    producer: StatefulServiceName,
    read: () => Promise<Result>,
    isEnough: (result: Result) => boolean,
  ): Promise<Result> {
    const result = await read();
    if (isEnough(result)) return result;
    await this.catchUp(producer);
    return read();
  }

  /** Handles all that the producer has committed so far. */
  async catchUp(producer: StatefulServiceName): Promise<void> {
    let page: ReplayPage;
    do {
      const request: ReplayRequest = { afterSequence: await this.checkpoint(producer) };
      page = ReplayPage.parse(await this.broker.request(subjects.replay(producer), request));
      for (const run of runsOf(page.events)) await this.handleRun(producer, run);
    } while (page.more);
  }

  /** For a dead letter, which the checkpoint has passed. It comes after the events that followed it. */
  handleLate(event: PublishedEvent): Promise<void> {
    const producer = ownerOf(event.type);
    return this.database.exclusively(`events-from-${producer}`, () =>
      handleOnce(this.database, event.id, () => this.dispatch(producer, event)),
    );
  }

  async follow(producer: StatefulServiceName, signal: AbortSignal): Promise<void> {
    // Quicker than waiting for what a killed replica left unacknowledged. The stream brings it otherwise.
    await this.catchUp(producer).catch((error: unknown) => {
      if (!isOutage(error)) throw error;
    });

    const failed = new AbortController();
    const until = AbortSignal.any([signal, failed.signal]);
    const messages = this.broker.consume(
      streams.events(producer),
      durableConsumer(this.service.name),
      PREFETCH,
      until,
    );
    await inBatches(
      messages,
      BATCH,
      (batch) => this.receive(producer, batch),
      () => failed.abort(),
    );
  }

  private async receive(producer: StatefulServiceName, messages: JsMsg[]): Promise<void> {
    try {
      const events = await this.deadLetters.readEach(streams.events(producer), messages, (message) =>
        PublishedEvent.parse(message.json()),
      );
      for (const run of runsOf(events)) {
        if ((await this.handleRun(producer, run)) === 'gap') await this.catchUp(producer);
      }
      for (const message of messages) message.ack();
    } catch (error) {
      if (!isOutage(error)) throw error;
      this.log.debug({ err: error, producer }, 'Events must wait for an outage to end');
      for (const message of messages) message.nak(OUTAGE_RETRY_MS);
    }
  }

  /** One commit serves a whole run. If that fails its events are taken singly, which finds the one at fault. */
  private async handleRun(producer: StatefulServiceName, run: PublishedEvent[]): Promise<Outcome> {
    if (run.length > 1) {
      try {
        return await this.inTurn(producer, run, (event) => this.dispatch(producer, event));
      } catch (error) {
        if (isOutage(error)) throw error;
      }
    }
    for (const event of run) if ((await this.handle(producer, event)) === 'gap') return 'gap';
    return 'done';
  }

  /** Retries in place, because no later event may overtake this one. */
  private handle(producer: StatefulServiceName, event: PublishedEvent): Promise<Outcome> {
    return workContext.run({ correlationId: event.correlationId }, async () => {
      for (let attempt = 1; ; attempt++) {
        try {
          return await this.inTurn(producer, [event], () => this.dispatch(producer, event));
        } catch (error) {
          if (isOutage(error)) throw error;
          const delay = delayAfter(attempt, error);
          if (delay === undefined) {
            return this.inTurn(producer, [event], () =>
              this.deadLetters.keep(streams.events(producer), JSON.stringify(event), error, attempt),
            );
          }
          this.log.warn({ err: error, type: event.type, attempt }, 'An event failed and will be retried');
          await this.clock.sleep(delay);
        }
      }
    });
  }

  private dispatch(producer: StatefulServiceName, event: PublishedEvent): Promise<void> {
    const [ofType, ofEvery] = [this.handlers.get(event.type), this.handlers.get(everyEventFrom(producer))];
    if (!ofType && !ofEvery) return Promise.resolve();

    const { type, correlationId, traceparent } = event;
    return this.tracing.within(type, 'consumer', { correlationId, traceparent }, async () => {
      const { contract, call } = ofType ?? {};
      if (contract) await call?.(readOrReject(() => readEvent(contract, event)));
      await ofEvery?.call(event);
    });
  }

  /** Does `work` for those of a run that are new and moves the checkpoint, together, if nothing comes before them. */
  private inTurn(
    producer: StatefulServiceName,
    run: PublishedEvent[],
    work: (event: PublishedEvent) => Promise<void>,
  ): Promise<Outcome> {
    return this.database.exclusively(`events-from-${producer}`, async () => {
      const checkpoint = await this.checkpoint(producer);
      const fresh = run.filter((event) => event.sequence > checkpoint);
      if (fresh.length === 0) return 'done';
      if (fresh[0]?.sequence !== checkpoint + 1) return 'gap';
      for (const event of fresh) await work(event);
      const sequence = checkpoint + fresh.length;
      await this.database.sql`
        insert into event_checkpoints (producer, sequence) values (${producer}, ${sequence})
        on conflict (producer) do update set sequence = excluded.sequence`;
      return 'done';
    });
  }

  private async checkpoint(producer: StatefulServiceName): Promise<number> {
    const [row] = await this.database.sql<{ sequence: number }[]>`
      select sequence from event_checkpoints where producer = ${producer}`;
    return row?.sequence ?? 0;
  }
}
