import type { Msg } from '@nats-io/transport-node';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { subjects, SYSTEM_SUBJECTS } from '@valvur/contracts';
import { Background, Broker, Clock, Database, Log, serve } from '@valvur/kit';
import { z } from 'zod';
import { codeOfLogin } from '../gateways/credentials.ts';
import { Contacts } from '../presence/contacts.ts';
import { Connections } from './connections.ts';

/** Its last messages reach the stream first, and one that is back by then was never away. */
const SETTLING_MS = 2_000;

const REST_MS = 500;

const ConnectionEvent = z.object({
  client: z.object({ user: z.string().default(''), client_type: z.string().default('') }),
  reason: z.string().default(''),
});

/** The broker's words for hanging up on a packet that it cannot take. */
const PROTOCOL_FAULTS = new Set(['Protocol Violation', 'Parse Error']);

/**
 * Puts each gateway's connections and disconnections into its own stream of messages, where they keep
 * their order and reach alerts too. One that is missed here is found by silence.
 */
@Injectable()
export class ConnectionWatch implements OnApplicationBootstrap {
  /** When to look whether it is still away, by code. */
  private readonly departures = new Map<string, Date>();

  constructor(
    private readonly connections: Connections,
    private readonly contacts: Contacts,
    private readonly database: Database,
    private readonly broker: Broker,
    private readonly background: Background,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    for (const subject of [SYSTEM_SUBJECTS.connected, SYSTEM_SUBJECTS.disconnected]) {
      this.background.start(`watching ${subject}`, (signal) =>
        serve(this.connections.system, subject, { signal, log: this.log }, (event) => this.note(event)),
      );
    }
    this.background.repeat('confirming disconnections', REST_MS, () => this.confirmDepartures());
  }

  private async note(event: Msg): Promise<undefined> {
    const { client, reason } = ConnectionEvent.parse(event.json());
    const code = codeOfLogin(client.user);
    if (code && event.subject === SYSTEM_SUBJECTS.connected) {
      this.departures.delete(code);
      this.broker.connection.publish(subjects.link(code, 'connected'));
    } else if (code && reason !== 'Server Shutdown') {
      this.departures.set(code, this.clock.after(SETTLING_MS));
      if (client.client_type === 'mqtt' && PROTOCOL_FAULTS.has(reason)) {
        await this.contacts.recordProblem(code, 'bad_topic');
      }
    }
  }

  private async confirmDepartures(): Promise<void> {
    const now = this.clock.now();
    const due = [...this.departures].filter(([, dueAt]) => dueAt <= now);
    if (due.length === 0) return;

    const gateways = await this.database.sql<{ code: string; login: string }[]>`
      select code, coalesce(login, code) as login from gateways left join gateway_secrets on gateway_id = id
      where code = any(${due.map(([code]) => code)}::text[])`;
    const connected = await this.connections.connectedAmong(gateways.map(({ login }) => login));
    const away = new Set(gateways.filter(({ login }) => !connected.has(login)).map(({ code }) => code));
    for (const [code, dueAt] of due) {
      // It may have come back while the broker was being asked.
      if (this.departures.get(code) !== dueAt) continue;
      this.departures.delete(code);
      if (away.has(code)) this.broker.connection.publish(subjects.link(code, 'disconnected'));
    }
  }
}
