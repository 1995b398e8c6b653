import { hash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import {
  API_KEY_PREFIX,
  type ApiKey,
  type CreateApiKey,
  type CreatedApiKey,
  type Page,
  type PageQuery,
} from '@valvur/contracts';
import { Clock, Database, EventStore, listPage, type Member, newId, type SqlFragment } from '@valvur/kit';
import { SiteService } from '../sites/site.service.ts';
import { apiKeyDecider } from './api-key.decider.ts';

@Injectable()
export class ApiKeyService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly sites: SiteService,
    private readonly clock: Clock,
  ) {}

  list({ companyId }: Member, query: PageQuery): Promise<Page<ApiKey>> {
    return listPage(this.database.sql, query, this.keysOf(companyId));
  }

  async create({ companyId }: Member, key: CreateApiKey): Promise<CreatedApiKey> {
    await this.sites.assertExist(companyId, key.siteIds);
    const id = newId();
    const secret = API_KEY_PREFIX + randomBytes(24).toString('hex');
    return this.database.transaction(async () => {
      const { sql } = this.database;
      await this.store.execute(
        apiKeyDecider,
        { id, companyId },
        { type: 'Create', key, now: this.clock.now() },
      );
      await sql`insert into api_key_secrets ${sql({ keyId: id, secretHash: hash('sha256', secret), ending: secret.slice(-4) })}`;
      const [created] = await sql<[ApiKey]>`${this.keysOf(companyId)} and id = ${id}`;
      return { ...created, secret };
    });
  }

  revoke({ companyId }: Member, id: string): Promise<void> {
    return this.database.transaction(async () => {
      await this.store.execute(apiKeyDecider, { id, companyId }, { type: 'Revoke' });
      await this.database.sql`delete from api_key_secrets where key_id = ${id}`;
    });
  }

  private keysOf(companyId: string): SqlFragment {
    return this.database.sql`
      select id, name, scopes, site_ids, ending, created_at, expires_at, last_used_at
      from api_keys join api_key_secrets on key_id = id
      where company_id = ${companyId}`;
  }
}
