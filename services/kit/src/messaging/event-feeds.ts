import type { JsMsg } from '@nats-io/jetstream';
import { Injectable } from '@nestjs/common';
import {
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
import { Broker } from './broker.ts';
import { DeadLetters } from './dead-letters.ts';
import { delayAfter, durableConsumer, OUTAGE_RETRY_MS, PREFETCH, readOrReject } from './delivery-policy.ts';
import { everyEventFrom, Handlers } from './handlers.ts';

type Outcome = 'done' | 'gap';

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
      for (const event of page.events) await this.handle(producer, event);
    } while (page.more);
  }

  async follow(producer: StatefulServiceName, signal: AbortSignal): Promise<void> {
    // Quicker than waiting for what a killed replica left unacknowledged. The stream brings it otherwise.
    await this.catchUp(producer).catch((error: unknown) => {
      if (!isOutage(error)) throw error;
    });

    const consumer = durableConsumer(this.service.name);
    for await (const message of this.broker.consume(streams.events(producer), consumer, PREFETCH, signal)) {
      try {
        await this.receive(producer, message);
        message.ack();
      } catch (error) {
        if (!isOutage(error)) throw error;
        this.log.debug({ err: error, producer }, 'An event must wait for an outage to end');
        message.nak(OUTAGE_RETRY_MS);
      }
    }
  }

  private async receive(producer: StatefulServiceName, message: JsMsg): Promise<void> {
    let event: PublishedEvent;
    try {
      event = readOrReject(() => PublishedEvent.parse(message.json()));
    } catch (error) {
      return this.deadLetters.keep(streams.events(producer), message.string(), error, 1);
    }
    if ((await this.handle(producer, event)) === 'gap') await this.catchUp(producer);
  }

  /** Retries in place, because no later event may overtake this one. */
  private handle(producer: StatefulServiceName, event: PublishedEvent): Promise<Outcome> {
    return workContext.run({ correlationId: event.correlationId }, async () => {
      for (let attempt = 1; ; attempt++) {
        try {
          return await this.inTurn(producer, event, () => this.dispatch(producer, event));
        } catch (error) {
          if (isOutage(error)) throw error;
          const delay = delayAfter(attempt, error);
          if (delay === undefined) {
            return this.inTurn(producer, event, () =>
              this.deadLetters.keep(streams.events(producer), JSON.stringify(event), error, attempt),
            );
          }
          this.log.warn({ err: error, type: event.type, attempt }, 'An event failed and will be retried');
          await this.clock.sleep(delay);
        }
      }
    });
  }

  private async dispatch(producer: StatefulServiceName, event: PublishedEvent): Promise<void> {
    const { contract, call } = this.handlers.get(event.type) ?? {};
    if (contract) await call?.(readOrReject(() => readEvent(contract, event)));
    await this.handlers.get(everyEventFrom(producer))?.call(event);
  }

  /** Does `work` and moves the checkpoint together, if this event is the next one. */
  private inTurn(
    producer: StatefulServiceName,
    { sequence }: PublishedEvent,
    work: () => Promise<void>,
  ): Promise<Outcome> {
    return this.database.exclusively(`events-from-${producer}`, async () => {
      const checkpoint = await this.checkpoint(producer);
      if (sequence <= checkpoint) return 'done';
      if (sequence > checkpoint + 1) return 'gap';
      await work();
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
