import type { Msg } from '@nats-io/transport-node';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import {
  CommandEnvelope,
  type DeadLetter,
  Operation,
  type OperationReply,
  PublishedEvent,
  streams,
  subjects,
} from '@valvur/contracts';
import { ReadModels } from '../event-store/read-models.ts';
import { Background } from '../lifecycle/background.ts';
import { ServiceIdentity } from '../lifecycle/service-identity.ts';
import { Log } from '../logging/log.ts';
import { Broker } from '../messaging/broker.ts';
import { CommandFeed } from '../messaging/command-feed.ts';
import { EventFeeds } from '../messaging/event-feeds.ts';
import { serve } from '../messaging/serve.ts';

/** Does what `valvur rebuild` and `valvur dead-letters retry` ask. Only NATS's operator user can ask. */
@Injectable()
export class Operations implements OnApplicationBootstrap {
  constructor(
    private readonly service: ServiceIdentity,
    private readonly broker: Broker,
    private readonly readModels: ReadModels,
    private readonly events: EventFeeds,
    private readonly commands: CommandFeed,
    private readonly background: Background,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    const subject = subjects.operations(this.service.name);
    this.background.start('operations', (signal) =>
      serve(this.broker.connection, subject, { signal, log: this.log }, async (request) =>
        JSON.stringify(await this.answer(request)),
      ),
    );
  }

  private async answer(request: Msg): Promise<OperationReply> {
    const tell = (done: number, total: number): void =>
      void request.respond(JSON.stringify({ state: 'progress', done, total } satisfies OperationReply));
    try {
      const operation = Operation.parse(request.json());
      this.log.info({ operation: operation.type }, 'An operator asked for an operation');
      if (operation.type === 'rebuild') {
        return { state: 'done', tables: await this.readModels.rebuild({ ...operation, onProgress: tell }) };
      }
      await this.retry(operation.letter);
      return { state: 'done', tables: [] };
    } catch (error) {
      this.log.warn({ err: error }, 'An operation failed');
      return { state: 'failed', cause: String(error) };
    }
  }

  private retry({ source, message }: DeadLetter): Promise<void> {
    if ([streams.uplinks, streams.readingBatches].includes(source))
      throw new Error('Readings are handled only in their turn, so this can only be discarded');
    const body: unknown = JSON.parse(message);
    return source === streams.commands(this.service.name)
      ? this.commands.handle(CommandEnvelope.parse(body))
      : this.events.handleLate(PublishedEvent.parse(body));
  }
}
