import type { NatsConnection } from '@nats-io/transport-node';
import { Inject, Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { NATS_ACCOUNT, NATS_CONNECTIONS_USER, SYSTEM_SUBJECTS } from '@valvur/contracts';
import { Broker, CONFIG, DomainError, Log } from '@valvur/kit';
import { z } from 'zod';
import type { DevicesConfig } from '../config.ts';

const ANSWER_TIMEOUT_MS = 5_000;

/** Each server of a cluster answers for itself; this long after an answer, no more are expected. */
const STRAGGLER_MS = 250;

const MAX_LISTED = 1_000_000;

const ServerConnections = z.object({
  data: z.object({
    server_id: z.string(),
    connections: z.array(z.object({ cid: z.int(), authorized_user: z.string().default('') })).default([]),
  }),
});

interface Connection {
  serverId: string;
  cid: number;
  login: string;
}

/** The broker's own knowledge of who is connected, through its system account. */
@Injectable()
export class Connections implements OnModuleInit, OnApplicationShutdown {
  private broker: Broker | undefined;

  constructor(
    @Inject(CONFIG) private readonly config: DevicesConfig,
    private readonly log: Log,
  ) {}

  async onModuleInit(): Promise<void> {
    const as = { user: NATS_CONNECTIONS_USER, pass: this.config.NATS_CONNECTIONS_PASSWORD };
    this.broker = await Broker.connect({ service: 'devices', config: this.config, as }, this.log);
  }

  async onApplicationShutdown(): Promise<void> {
    await this.broker?.close();
  }

  get system(): NatsConnection {
    if (!this.broker) throw new DomainError('unavailable', 'NATS is not connected yet');
    this.broker.assertConnected();
    return this.broker.connection;
  }

  /** Those of these logins that have a connection now. */
  async connectedAmong(logins: string[]): Promise<Set<string>> {
    const connected = new Set<string>();
    for await (const { login } of this.find(logins)) connected.add(login);
    return connected;
  }

  async drop(logins: string[]): Promise<void> {
    for await (const { serverId, cid } of this.find(logins)) {
      await this.system.request(SYSTEM_SUBJECTS.kick(serverId), JSON.stringify({ cid }), {
        timeout: ANSWER_TIMEOUT_MS,
      });
    }
  }

  private async *find(logins: string[]): AsyncGenerator<Connection> {
    if (logins.length === 0) return;
    const wanted = new Set(logins);
    // The broker filters by one user at most.
    const user = wanted.size === 1 ? logins[0] : undefined;
    const answers = await this.system.requestMany(
      SYSTEM_SUBJECTS.listConnections,
      JSON.stringify({ acc: NATS_ACCOUNT, auth: true, user, limit: MAX_LISTED }),
      { strategy: 'stall', stall: STRAGGLER_MS, maxWait: ANSWER_TIMEOUT_MS },
    );
    let isAnswered = false;
    for await (const answer of answers) {
      isAnswered = true;
      const { server_id: serverId, connections } = ServerConnections.parse(answer.json()).data;
      for (const { cid, authorized_user: login } of connections) {
        if (wanted.has(login)) yield { serverId, cid, login };
      }
    }
    if (!isAnswered) throw new DomainError('unavailable', 'NATS did not list its connections');
  }
}
