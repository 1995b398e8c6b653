import type { Subscription } from '@nats-io/transport-node';
import { Injectable } from '@nestjs/common';
import { EventEnvelope, type Reading, subjects } from '@valvur/contracts';
import { Broker, Log, type Reach } from '@valvur/kit';

export type Unsubscribe = () => void;

interface Audience {
  subscription: Subscription;
  listeners: Set<(message: never) => void>;
}

const EventType = EventEnvelope.pick({ type: true });

/** Shares one NATS subscription, and one parse, among all the browsers that watch the same thing. */
@Injectable()
export class Fanout {
  private readonly audiences = new Map<string, Audience>();

  constructor(
    private readonly broker: Broker,
    private readonly log: Log,
  ) {}

  /** Company and site are part of the subject, so the id of a gateway that is out of reach yields nothing. */
  onReadings(
    { companyId, siteIds }: Reach,
    gatewayId: string | undefined,
    listener: (readings: Reading[]) => void,
  ): Unsubscribe {
    // Telemetry wrote these, and a schema parse per reading is too dear.
    const trust = (json: unknown): Reading[] => json as Reading[];
    const perSite = (siteIds ?? ['*']).map((siteId) =>
      this.listen(subjects.liveReadings(companyId, siteId, gatewayId ?? '*'), trust, listener),
    );
    return () => perSite.forEach((unsubscribe) => unsubscribe());
  }

  onEvent(companyId: string, listener: (type: string) => void): Unsubscribe {
    return this.listen(subjects.eventsOfCompany(companyId), (json) => EventType.parse(json).type, listener);
  }

  /** Resolves once the broker knows of every subscription made so far. */
  async settled(): Promise<void> {
    this.broker.assertConnected();
    await this.broker.connection.flush();
  }

  private listen<Message>(
    subject: string,
    read: (json: unknown) => Message,
    listener: (message: Message) => void,
  ): Unsubscribe {
    const audience = this.audiences.get(subject) ?? this.gather(subject, read);
    audience.listeners.add(listener);
    return () => {
      if (!audience.listeners.delete(listener) || audience.listeners.size > 0) return;
      audience.subscription.unsubscribe();
      this.audiences.delete(subject);
    };
  }

  private gather<Message>(subject: string, read: (json: unknown) => Message): Audience {
    const listeners = new Set<(message: Message) => void>();
    const subscription = this.broker.connection.subscribe(subject, {
      callback: (fault, received) => {
        try {
          if (fault) throw fault;
          const message = read(received.json());
          for (const listener of listeners) listener(message);
        } catch (error) {
          this.log.error({ err: error, subject }, 'A live message could not be passed on');
        }
      },
    });
    const audience = { subscription, listeners };
    this.audiences.set(subject, audience);
    return audience;
  }
}
