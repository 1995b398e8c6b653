import { Injectable } from '@nestjs/common';
import {
  type AuditEntry,
  type AuditFilter,
  type AuditQuery,
  MAX_PAGE_SIZE,
  type Page,
} from '@valvur/contracts';
import { Database, readCursor, type SqlFragment, toPage } from '@valvur/kit';
import { z } from 'zod';

@Injectable()
export class AuditQueries {
  constructor(private readonly database: Database) {}

  async list(companyId: string, query: AuditQuery): Promise<Page<AuditEntry>> {
    const { sql } = this.database;
    const before = readCursor(query.cursor, z.int());
    const rows = await sql<AuditEntry[]>`
      ${this.entries()}
      where chain = ${companyId}
        ${before === undefined ? sql`` : sql`and number < ${before}`}
        ${query.from ? sql`and time >= ${new Date(query.from)}` : sql``}
        ${query.to ? sql`and time < ${new Date(query.to)}` : sql``}
        ${query.type ? sql`and starts_with(type, ${query.type})` : sql``}
        ${this.database.andEquals('actor_type', query.actorType)}
        ${this.database.andEquals('actor_id', query.actorId)}
        ${this.database.andEquals('target_id', query.targetId)}
      order by number desc
      limit ${query.limit + 1}`;
    return toPage(rows, query.limit, (row) => row.number);
  }

  async *all(companyId: string, filter: AuditFilter): AsyncGenerator<AuditEntry[]> {
    let cursor: string | undefined;
    do {
      const { items, nextCursor } = await this.list(companyId, { ...filter, limit: MAX_PAGE_SIZE, cursor });
      yield items;
      cursor = nextCursor ?? undefined;
    } while (cursor);
  }

  /** Without what was changed, which is the companies' own business. */
  async actionsOf(userId: string): Promise<AuditEntry[]> {
    const rows = await this.database.sql<
      AuditEntry[]
    >`${this.entries()} where actor_id = ${userId} order by time`;
    return rows.map((entry) => ({ ...entry, targetLabel: null, data: {} }));
  }

  /** Names are looked up as it is read, so an erased person shows as an id alone. */
  private entries(): SqlFragment {
    const { sql } = this.database;
    const addressOf = (id: SqlFragment): SqlFragment =>
      sql`(select coalesce(email, phone) from accounts where user_id = ${id}::uuid)`;
    const nameOf = (id: SqlFragment): SqlFragment => sql`(
      select named.data::jsonb ->> 'name' from audit_entries as named
      where named.target_id = ${id}::uuid and named.chain = entry.chain and named.data::jsonb ? 'name'
      order by named.number limit 1
    )`;
    return sql`
      select number, time, type, target_id, data::jsonb as data, hash,
        jsonb_build_object(
          'type', actor_type,
          'id', actor_id,
          'label', case actor_type when 'user' then ${addressOf(sql`entry.actor_id`)} when 'api-key' then ${nameOf(sql`entry.actor_id`)} end
        ) as actor,
        case
          when data::jsonb ? 'userId' then ${addressOf(sql`(entry.data::jsonb ->> 'userId')`)}
          when data::jsonb ? 'ruleId' then ${nameOf(sql`(entry.data::jsonb ->> 'ruleId')`)}
          else coalesce(data::jsonb ->> 'name', ${nameOf(sql`entry.target_id`)})
        end as target_label
      from audit_entries as entry`;
  }
}
