import { Inject, Injectable } from '@nestjs/common';
import type { Gateway, Page, GatewayQuery, RegisteredGateway, RegisterGateway } from '@valvur/contracts';
import { CONFIG, Database, DomainError, EventStore, newId, listPage, type SqlFragment } from '@valvur/kit';
import type { DevicesConfig } from '../config.ts';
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
  ) {}

  async register(companyId: string, { name, siteId }: RegisterGateway): Promise<RegisteredGateway> {
    if (siteId) throw new DomainError('site_not_found', 'The company has no sites');

    const id = newId();
    const code = newGatewayCode();
    const password = await this.database.transaction(async () => {
      await this.store.execute(gatewayDecider, { id, companyId }, { type: 'Register', name, code });
      return this.secrets.issue(id);
    });
    const mqtt = {
      host: this.config.MQTT_PUBLIC_HOST,
      port: this.config.MQTT_PUBLIC_PORT,
      clientId: clientIdOf(code),
      username: code,
      password,
    };
    return { ...(await this.get(companyId, id)), mqtt, setup: setupInstructions(code, mqtt) };
  }

  async get(companyId: string, id: string): Promise<Gateway> {
    const [gateway] = await this.database.sql<Gateway[]>`${this.gatewaysOf(companyId)} and id = ${id}`;
    if (!gateway) throw new DomainError('gateway_not_found');
    return gateway;
  }

  list(companyId: string, query: GatewayQuery): Promise<Page<Gateway>> {
    const { sql } = this.database;
    const inState = query.state ? sql`and online = ${query.state === 'online'}` : sql``;
    return listPage(sql, query, sql`${this.gatewaysOf(companyId)} ${inState}`, {
      sortable: { name: 'text', createdAt: 'time', sensorCount: 'number' },
      searched: ['name', 'code'],
    });
  }

  private gatewaysOf(companyId: string): SqlFragment {
    return this.database.sql`
      select
        id, name, code, online, created_at,
        (select at from last_contacts where gateway_id = gateways.id) as last_seen_at,
        (select count(*) from sensors where gateway_id = gateways.id) as sensor_count
      from gateways
      where company_id = ${companyId}`;
  }
}
