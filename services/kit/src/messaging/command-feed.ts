import { DiscardPolicy, type JsMsg, RetentionPolicy } from '@nats-io/jetstream';
import { Injectable } from '@nestjs/common';
import { CommandEnvelope, streams, subjects } from '@valvur/contracts';
import { Database } from '../database/database.ts';
import { isOutage } from '../errors/outage.ts';
import { ServiceIdentity } from '../lifecycle/service-identity.ts';
import { Log } from '../logging/log.ts';
import { Tracing } from '../observability/tracing.ts';
import { Broker } from './broker.ts';
import { DeadLetters } from './dead-letters.ts';
import {
  COMMAND_BACK_OFF_MS,
  delayAfter,
  durableConsumer,
  OUTAGE_RETRY_MS,
  PREFETCH,
  readOrReject,
} from './delivery-policy.ts';
import { COMMAND_LIFE_DAYS, handleOnce } from './handled-once.ts';
import { Handlers } from './handlers.ts';
import { MEBIBYTE, OwnStreams } from './own-streams.ts';

/** Handles the commands that other services send to this one, each once. */
@Injectable()
export class CommandFeed {
  private readonly stream: string;
  /** By stream sequence. JetStream's own count includes outages and restarts, which are no failures. */
  private readonly failures = new Map<number, number>();

  constructor(
    private readonly service: ServiceIdentity,
    private readonly database: Database,
    private readonly broker: Broker,
    private readonly ownStreams: OwnStreams,
    private readonly handlers: Handlers,
    private readonly deadLetters: DeadLetters,
    private readonly tracing: Tracing,
    private readonly log: Log,
  ) {
    this.stream = streams.commands(service.name);
  }

  async follow(signal: AbortSignal): Promise<void> {
    // When full it refuses, and commands wait in their senders' outboxes.
    await this.ownStreams.ensure({
      name: this.stream,
      subjects: [subjects.commandsTo(this.service.name)],
      retention: RetentionPolicy.Workqueue,
      discard: DiscardPolicy.New,
      max_bytes: 64 * MEBIBYTE,
    });
    const consumer = durableConsumer(this.service.name);
    for await (const message of this.broker.consume(this.stream, consumer, PREFETCH, signal)) {
      try {
        await this.handle(readOrReject(() => CommandEnvelope.parse(message.json())));
        this.failures.delete(message.seq);
        message.ack();
      } catch (error) {
        await this.retryOrGiveUp(message, error);
      }
    }
  }

  async forgetOldCommands(): Promise<void> {
    await this.database.sql`
      delete from handled_commands where handled_at < now() - make_interval(days => ${COMMAND_LIFE_DAYS})`;
  }

  handle({ id, type, correlationId, traceparent, data }: CommandEnvelope): Promise<void> {
    return this.tracing.within(type, 'consumer', { correlationId, traceparent }, () =>
      handleOnce(this.database, id, async () => {
        const { contract, call } = this.handlers.get(type) ?? {};
        if (!contract || !call) throw new Error(`Nothing handles the command "${type}"`);
        await call(readOrReject(() => contract.data.parse(data)));
      }),
    );
  }

  private async retryOrGiveUp(message: JsMsg, error: unknown): Promise<void> {
    if (isOutage(error)) return message.nak(OUTAGE_RETRY_MS);

    const attempt = (this.failures.get(message.seq) ?? 0) + 1;
    this.failures.set(message.seq, attempt);
    const delay = delayAfter(attempt, error, COMMAND_BACK_OFF_MS);
    if (delay === undefined) {
      await this.deadLetters.keep(this.stream, message.string(), error, attempt);
      this.failures.delete(message.seq);
      message.ack();
    } else {
      this.log.warn(
        { err: error, subject: message.subject, attempt },
        'A command failed and will be retried',
      );
      message.nak(delay);
    }
  }
}
