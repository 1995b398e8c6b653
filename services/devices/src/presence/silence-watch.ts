import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { instantOfMicros } from '@valvur/contracts';
import { Background, Clock, Database, EventStore } from '@valvur/kit';
import { Connections } from '../connections/connections.ts';
import { GatewayQueries } from '../gateways/gateway-queries.ts';
import { gatewayDecider } from '../gateways/gateway.decider.ts';
import { silenceLimitOf } from './silence.ts';

const REST_MS = 5_000;

/** Telemetry reports every ten seconds. A longer pause means that gateways may have spoken unheard. */
const BREAK_SECONDS = 25;

/** After a break a gateway has one interval to report in, and this long to reconnect first. */
const RECONNECTING_SECONDS = 120;

/** One that is connected but not reporting normally leaves by a disconnection, but that can be missed. */
const RECHECK_SECONDS = 300;

interface SilentGateway {
  id: string;
  companyId: string;
  login: string;
  atMicros: number;
  until: string;
}

/**
 * Finds gateways that have fallen silent. Its time is how far telemetry has told everything, never the
 * clock, so a backlog or an outage of ours does not look like silence.
 */
@Injectable()
export class SilenceWatch implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly gateways: GatewayQueries,
    private readonly connections: Connections,
    private readonly background: Background,
    private readonly clock: Clock,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    // While this service was down, no gateway could sign in.
    await this.database.sql`update listening set since = greatest(since, ${this.clock.now()})`;
    this.background.repeat('watching for silence', REST_MS, () => this.sweep());
  }

  async advance(partition: number, untilMicros: number): Promise<void> {
    const until = instantOfMicros(untilMicros);
    await this.database.sql`
      insert into listening as stored (partition, since, until) values (${partition}, ${until}, ${until})
      on conflict (partition) do update set
        until = greatest(stored.until, excluded.until),
        since = case
          when excluded.until - stored.until > make_interval(secs => ${BREAK_SECONDS})
          then greatest(stored.since, excluded.until)
          else stored.since
        end`;
  }

  async sweep(): Promise<void> {
    const silent = await this.findSilent();
    const connected = await this.connections.connectedAmong(silent.map(({ login }) => login));
    for (const gateway of silent) {
      await this.mark(gateway, connected.has(gateway.login) ? 'not_reporting' : 'offline');
    }
  }

  private async findSilent(): Promise<SilentGateway[]> {
    return this.database.sql<SilentGateway[]>`
      select id, company_id, coalesce(login, code) as login, at_micros, until
      from gateways
        join gateway_contacts on gateway_id = id
        join listening using (partition)
        left join gateway_secrets using (gateway_id)
      where until > from_micros(at_micros) + ${silenceLimitOf(this.database, this.gateways.intervalSeconds)}
        and until > since + make_interval(secs => ${this.gateways.intervalSeconds} + ${RECONNECTING_SECONDS})
        and (
          presence = 'online'
          or presence = 'not_reporting' and until > checked_at + make_interval(secs => ${RECHECK_SECONDS})
        )`;
  }

  private mark(
    { id, companyId, atMicros, until }: SilentGateway,
    presence: 'not_reporting' | 'offline',
  ): Promise<void> {
    return this.database.transaction(async () => {
      await this.gateways.hold(id);
      const stillSilent = await this.database.sql`
        update gateway_contacts set checked_at = ${until} where gateway_id = ${id} and at_micros = ${atMicros}`;
      if (stillSilent.count === 0) return;
      await this.store.execute(
        gatewayDecider,
        { id, companyId },
        { type: 'RecordPresence', presence, at: until },
      );
    });
  }
}
