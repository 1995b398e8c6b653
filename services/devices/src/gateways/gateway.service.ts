import { Inject, Injectable } from '@nestjs/common';
import type { Gateway, Page, GatewayQuery, RegisteredGateway, RegisterGateway } from '@valvur/contracts';
import {
  CONFIG,
  Database,
  DomainError,
  EventStore,
  newId,
  listPage,
  type SqlFragment,
  type Member,
} from '@valvur/kit';
import type { DevicesConfig } from '../config.ts';
import { SiteCopies } from '../sites/site-copies.ts';
import { clientIdOf, newGatewayCode } from './credentials.ts';
import { GatewaySecrets } from './gateway-secrets.ts';
import { gatewayDecider } from './gateway.decider.ts';
import { setupInstructions } from './setup-instructions.ts';

@Injectable()
export class GatewayService {
  constructor(
    @Inject(CONFIG) private readonly config: DevicesConfig,
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly secrets: GatewaySecrets,
    private readonly sites: SiteCopies,
  ) {}

  async register(caller: Member, { name, siteId = null }: RegisterGateway): Promise<RegisteredGateway> {
    await this.sites.assertUsable(caller, siteId);

    const id = newId();
    const code = newGatewayCode();
    const password = await this.database.transaction(async () => {
      await this.store.execute(
        gatewayDecider,
        { id, companyId: caller.companyId },
        { type: 'Register', name, code, siteId },
      );
      return this.secrets.issue(id);
    });
    const mqtt = {
      host: this.config.MQTT_PUBLIC_HOST,
      port: this.config.MQTT_PUBLIC_PORT,
      clientId: clientIdOf(code),
      username: code,
      password,
    };
    return { ...(await this.get(caller, id)), mqtt, setup: setupInstructions(code, mqtt) };
  }

  async get(caller: Member, id: string): Promise<Gateway> {
    const [gateway] = await this.database.sql<Gateway[]>`${this.gatewaysOf(caller)} and gateways.id = ${id}`;
    if (!gateway) throw new DomainError('gateway_not_found');
    return gateway;
  }

  list(caller: Member, query: GatewayQuery): Promise<Page<Gateway>> {
    const { sql } = this.database;
    const inState = query.state ? sql`and online = ${query.state === 'online'}` : sql``;
    return listPage(
      sql,
      query,
      sql`${this.gatewaysOf(caller)} ${inState} ${this.database.andEquals('site_id', query.siteId)}`,
      {
        sortable: { name: 'text', createdAt: 'time', sensorCount: 'number' },
        searched: ['name', 'code'],
      },
    );
  }

  private gatewaysOf(caller: Member): SqlFragment {
    return this.database.sql`
      select
        gateways.id, gateways.name, code, online, created_at, sites.id as site_id, sites.name as site_name,
        (select at from last_contacts where gateway_id = gateways.id) as last_seen_at,
        (select count(*) from sensors where gateway_id = gateways.id) as sensor_count
      from gateways left join sites on sites.id = site_id
      where true ${this.database.andVisibleTo(caller, 'gateways')}`;
  }
}
