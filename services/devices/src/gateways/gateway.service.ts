import { Inject, Injectable } from '@nestjs/common';
import {
  type ChangeGateway,
  type Gateway,
  partitionOf,
  type RegisteredGateway,
  type RegisterGateway,
} from '@valvur/contracts';
import { type AggregateRef, CONFIG, Database, EventStore, type Member, newId } from '@valvur/kit';
import type { DevicesConfig } from '../config.ts';
import { ConnectionDrops } from '../connections/connection-drops.ts';
import { SiteCopies } from '../sites/site-copies.ts';
import { newGatewayCode } from './credentials.ts';
import { endpointsOf } from './endpoints.ts';
import { GatewayQueries } from './gateway-queries.ts';
import { GatewaySecrets } from './gateway-secrets.ts';
import { gatewayDecider, UNSET_DETAILS } from './gateway.decider.ts';
import { setupOf } from './setup-instructions.ts';

/** What is kept of a gateway outside its events, by `gateway_id`. */
const ERASABLE_TABLES = ['gateway_descriptions', 'gateway_contacts', 'sensor_contacts', 'status_requests'];

@Injectable()
export class GatewayService {
  constructor(
    @Inject(CONFIG) private readonly config: DevicesConfig,
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly queries: GatewayQueries,
    private readonly secrets: GatewaySecrets,
    private readonly drops: ConnectionDrops,
    private readonly sites: SiteCopies,
  ) {}

  async register(caller: Member, { description, ...given }: RegisterGateway): Promise<RegisteredGateway> {
    const details = { ...UNSET_DETAILS, ...given };
    await this.sites.assertUsable(caller, details.siteId);

    const id = newId();
    const code = newGatewayCode();
    return this.database.transaction(async () => {
      await this.store.execute(
        gatewayDecider,
        { id, companyId: caller.companyId },
        { type: 'Register', details, code },
      );
      await this.database
        .sql`insert into gateway_contacts (gateway_id, partition) values (${id}, ${partitionOf(code)})`;
      if (description) await this.describe(id, description);
      return this.withNewSecret(await this.queries.get(caller, id));
    });
  }

  async change(
    caller: Member,
    id: string,
    { description, status, ...details }: ChangeGateway,
  ): Promise<Gateway> {
    if (details.siteId !== undefined) await this.sites.assertUsable(caller, details.siteId);
    return this.holding(caller, id, async (gateway) => {
      const before = await this.queries.get(caller, id);
      const descriptionChanged = description !== undefined && description !== before.description;
      await this.store.execute(gatewayDecider, gateway, {
        type: 'Change',
        details,
        status,
        descriptionChanged,
      });
      if (descriptionChanged) await this.describe(id, description);
      if (status === 'inactive') await this.drops.drop(id);
      return this.queries.get(caller, id);
    });
  }

  reissue(caller: Member, id: string, type: 'RotateSecret' | 'Replace'): Promise<RegisteredGateway> {
    return this.holding(caller, id, async (gateway) => {
      await this.store.execute(gatewayDecider, gateway, { type });
      await this.secrets.revoke(id);
      if (type === 'Replace') await this.forgetUnit(id);
      return this.withNewSecret(await this.queries.get(caller, id));
    });
  }

  retire(caller: Member, id: string): Promise<Gateway> {
    return this.holding(caller, id, async (gateway) => {
      await this.store.execute(gatewayDecider, gateway, { type: 'Retire' });
      await this.secrets.revoke(id);
      return this.queries.get(caller, id);
    });
  }

  delete(caller: Member, id: string): Promise<void> {
    return this.holding(caller, id, (gateway) => this.erase(gateway));
  }

  /** Call in a transaction. */
  async erase(gateway: AggregateRef): Promise<void> {
    const { sql } = this.database;
    await this.store.execute(gatewayDecider, gateway, { type: 'Delete' });
    await this.secrets.revoke(gateway.id);
    for (const table of ERASABLE_TABLES)
      await sql`delete from ${sql(table)} where gateway_id = ${gateway.id}`;
  }

  private holding<Result>(
    caller: Member,
    id: string,
    work: (gateway: AggregateRef) => Promise<Result>,
  ): Promise<Result> {
    return this.database.transaction(async () => {
      await this.queries.holdVisible(caller, id);
      return work({ id, companyId: caller.companyId });
    });
  }

  private async withNewSecret(gateway: Gateway): Promise<RegisteredGateway> {
    const secret = await this.secrets.issue(gateway.id, gateway.code);
    return { ...gateway, ...setupOf(gateway.code, secret, endpointsOf(this.config)) };
  }

  private async describe(id: string, description: string): Promise<void> {
    await this.database.sql`
      insert into gateway_descriptions (gateway_id, description) values (${id}, ${description})
      on conflict (gateway_id) do update set description = excluded.description`;
  }

  /** What the old unit said of itself, or did, is not the new one's. */
  private async forgetUnit(id: string): Promise<void> {
    await this.database.sql`
      update gateway_contacts
      set facts = '{}', dialect = null, started_at = null,
        throttled_at = null, refused_until = null, problem = null, problem_at = null
      where gateway_id = ${id}`;
  }
}
