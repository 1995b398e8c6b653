import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { streams, subjects } from '@valvur/contracts';
import { Database } from '../database/database.ts';
import { Background } from '../lifecycle/background.ts';
import { ServiceIdentity } from '../lifecycle/service-identity.ts';
import { Broker } from '../messaging/broker.ts';
import { MEBIBYTE, OwnStreams } from '../messaging/own-streams.ts';
import type { StreamPosition } from '../messaging/stream-position.ts';
import { EventLog } from './event-log.ts';

const PAGE = 200;

/** How soon it notices a new stream, or events that a replica left behind. Its own wake it at once. */
const REST_MS = 1_000;

/** Publishes the event log to JetStream, in order and at least once. */
@Injectable()
export class EventRelay implements OnApplicationBootstrap {
  constructor(
    private readonly service: ServiceIdentity,
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly broker: Broker,
    private readonly ownStreams: OwnStreams,
    private readonly background: Background,
  ) {}

  onApplicationBootstrap(): void {
    this.background.repeat('event relay', REST_MS, () => this.relay(), this.log.grew);
  }

  private async relay(): Promise<void> {
    // Bounded by size and never by age, so that the newest event always tells consumers how far the log goes.
    const streamCreatedAt = await this.ownStreams.ensure({
      name: streams.events(this.service.name),
      subjects: [subjects.eventsFrom(this.service.name)],
      max_bytes: 64 * MEBIBYTE,
    });
    await this.log.sequenceCommitted();
    const published = await this.database.exclusively('event-relay', () => this.publishPage(streamCreatedAt));
    if (published === PAGE) this.log.grew.call();
  }

  private async publishPage(streamCreatedAt: string): Promise<number> {
    const { sql } = this.database;
    const [mark] = await sql<[StreamPosition]>`select stream_created_at, sequence from event_relay_mark`;
    // A new stream gets the last event again. A consumer that missed more sees the gap and asks for a replay.
    const after = mark.streamCreatedAt === streamCreatedAt ? mark.sequence : mark.sequence - 1;

    const events = await this.log.after(after, PAGE);
    // One connection keeps them in order. If one fails they all go again, and a consumer fills the gap meanwhile.
    await Promise.all(
      events.map((event) =>
        this.broker.publish(subjects.event(event.type, event.companyId), event, event.id),
      ),
    );
    const last = events.at(-1);
    if (last) {
      await sql`update event_relay_mark set stream_created_at = ${streamCreatedAt}, sequence = ${last.sequence}`;
    }
    return events.length;
  }
}
