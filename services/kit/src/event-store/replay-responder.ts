import type { Msg } from '@nats-io/transport-node';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { type ReplayPage, ReplayRequest, subjects } from '@valvur/contracts';
import { Background } from '../lifecycle/background.ts';
import { ServiceIdentity } from '../lifecycle/service-identity.ts';
import { Log } from '../logging/log.ts';
import { Broker } from '../messaging/broker.ts';
import { serve } from '../messaging/serve.ts';
import { EventLog } from './event-log.ts';

/** Small enough for a page to fit one NATS message. */
const PAGE = 100;

/** Gives a consumer any part of the log, whatever the stream still holds. */
@Injectable()
export class ReplayResponder implements OnApplicationBootstrap {
  constructor(
    private readonly service: ServiceIdentity,
    private readonly log: EventLog,
    private readonly broker: Broker,
    private readonly background: Background,
    private readonly logger: Log,
  ) {}

  onApplicationBootstrap(): void {
    const subject = subjects.replay(this.service.name);
    this.background.start('event replay', (signal) =>
      serve(this.broker.connection, subject, { signal, log: this.logger }, (request) => this.answer(request)),
    );
  }

  private async answer(request: Msg): Promise<string> {
    const { afterSequence } = ReplayRequest.parse(request.json());
    await this.log.sequenceCommitted();
    const events = await this.log.after(afterSequence, PAGE);
    return JSON.stringify({ events, more: events.length === PAGE } satisfies ReplayPage);
  }
}
