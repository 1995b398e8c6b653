import type { Msg } from '@nats-io/transport-node';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { type ReplayPage, ReplayRequest, subjects } from '@valvur/contracts';
import { Background } from '../lifecycle/background.ts';
import { ServiceIdentity } from '../lifecycle/service-identity.ts';
import { Log } from '../logging/log.ts';
import { Broker } from '../messaging/broker.ts';
import { MEBIBYTE } from '../messaging/own-streams.ts';
import { serve } from '../messaging/serve.ts';
import { EventLog } from './event-log.ts';

const PAGE = 100;

/** A page ends with the event that passes this, which leaves it well inside one NATS message. */
const PAGE_BYTES = 2 * MEBIBYTE;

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
    const found = await this.log.after(afterSequence, PAGE);
    const events: ReplayPage['events'] = [];
    let bytes = 0;
    for (const event of found) {
      if (bytes > PAGE_BYTES) break;
      events.push(event);
      bytes += Buffer.byteLength(JSON.stringify(event));
    }
    const more = found.length === PAGE || events.length < found.length;
    return JSON.stringify({ events, more } satisfies ReplayPage);
  }
}
