import { Injectable } from '@nestjs/common';
import { type CustomTransportStrategy, Server } from '@nestjs/microservices';
import { ownerOf, SERVICE_LINKS, streams } from '@valvur/contracts';
import { isObservable, lastValueFrom } from 'rxjs';
import { Background } from '../lifecycle/background.ts';
import { ServiceIdentity } from '../lifecycle/service-identity.ts';
import { ConsumerLags } from '../observability/consumer-lags.ts';
import { Broker } from './broker.ts';
import { CommandFeed } from './command-feed.ts';
import { EventFeeds } from './event-feeds.ts';
import { type Declaration, type Handler, Handlers } from './handlers.ts';

const HOUR_MS = 60 * 60 * 1000;

/** Puts durable JetStream consumers behind Nest's `@EventPattern`, which `@OnEvent` and `@OnCommand` apply. */
@Injectable()
export class JetStreamTransport extends Server implements CustomTransportStrategy {
  override readonly propagatesEventHandlerErrors = true;

  constructor(
    private readonly service: ServiceIdentity,
    private readonly handlers: Handlers,
    private readonly events: EventFeeds,
    private readonly commands: CommandFeed,
    private readonly broker: Broker,
    private readonly lags: ConsumerLags,
    private readonly background: Background,
  ) {
    super();
  }

  listen(started: () => void): void {
    this.collectHandlers();
    const typesFrom = (wanted: Handler['source']): string[] =>
      [...this.handlers].filter(([, { source }]) => source === wanted).map(([type]) => type);

    if (typesFrom('commands').length > 0) {
      this.lags.watchWorkQueue(streams.commands(this.service.name));
      this.background.start('commands', (signal) => this.commands.follow(signal));
      this.background.repeat('forgetting commands', HOUR_MS, () => this.commands.forgetOldCommands());
    }
    for (const producer of new Set(typesFrom('events').map(ownerOf))) {
      if (!SERVICE_LINKS[this.service.name].follows.includes(producer)) {
        throw new Error(`SERVICE_LINKS does not let ${this.service.name} follow ${producer}`);
      }
      this.lags.watchDurable(streams.events(producer));
      this.background.start(`events from ${producer}`, (signal) => this.events.follow(producer, signal));
    }
    started();
  }

  close(): Promise<void> {
    return this.background.stop();
  }

  unwrap<Connection>(): Connection {
    return this.broker.connection as Connection;
  }

  on(): never {
    throw new Error('This transport emits no events; watch `Broker.interruption` instead');
  }

  private collectHandlers(): void {
    for (const [type, handler] of this.getHandlers()) {
      const { source, contracts } = (handler.extras ?? {}) as Partial<Declaration>;
      if (!source) throw new Error(`Declare the handler of "${type}" with @OnEvent or @OnCommand`);
      const call = async (payload: unknown): Promise<void> => {
        // Nest reports a failure as an observable that errors.
        const outcome: unknown = await handler(payload);
        if (isObservable(outcome)) await lastValueFrom(outcome, { defaultValue: undefined });
      };
      const contract = contracts?.find((each) => each.type === type);
      this.handlers.set(type, { source, contract, call });
    }
  }
}
