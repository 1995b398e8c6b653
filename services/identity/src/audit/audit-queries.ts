import { Injectable } from '@nestjs/common';
import {
  type AuditEntry,
  type AuditFilter,
  type AuditQuery,
  CompanyReinstated,
  CompanySuspended,
  Id,
  Instant,
  MAX_PAGE_SIZE,
  type Page,
  type StaffAction,
  type StaffActionQuery,
  UserRegistered,
  UserStaffChanged,
} from '@valvur/contracts';
import { Database, folded, type Member, readCursor, type SqlFragment, toPage } from '@valvur/kit';
import { z } from 'zod';
import { ACCOUNTS_CHAIN } from './chain.ts';
import { pageSizeOf } from './page-size.ts';

@Injectable()
export class AuditQueries {
  constructor(private readonly database: Database) {}

  async list({ companyId, permissions }: Member, query: AuditQuery): Promise<Page<AuditEntry>> {
    const { sql } = this.database;
    const before = readCursor(query.cursor, z.int());
    const selection = sql`
      where chain = ${companyId}
        ${before === undefined ? sql`` : sql`and number < ${before}`}
        ${this.andMatches(query)}
      order by number desc`;
    const limit = await pageSizeOf(this.database, selection, query.limit);
    const rows = await sql<AuditEntry[]>`${this.entries()} ${selection} limit ${limit + 1}`;
    const seesMoney = permissions.includes('billing:manage');
    const shown = rows.map((entry) =>
      !seesMoney && entry.type.startsWith('billing.') ? { ...entry, data: {} } : entry,
    );
    return toPage(shown, limit, (row) => row.number);
  }

  /** By anyone who is or has been staff. Of a company's chain it gives only what staff can see anyway. */
  async ofStaff(query: StaffActionQuery): Promise<Page<StaffAction>> {
    const { sql } = this.database;
    const last = readCursor(query.cursor, z.tuple([Instant, Id, z.int()]));
    const actions = sql`
      ${this.entries(sql`, chain, (select name from companies where id = chain) as company_name`)}
      where actor_id = any(array(
          select target_id::text from audit_entries
          where chain = ${ACCOUNTS_CHAIN} and type in (${UserRegistered.type}, ${UserStaffChanged.type}) and data = '{"staff":true}'
        ) || 'operator-key'::text)
        and (
          starts_with(type, 'billing.') or starts_with(type, 'content.ticket.')
          or type in (${CompanySuspended.type}, ${CompanyReinstated.type})
          or chain = ${ACCOUNTS_CHAIN}
        )
        ${last ? sql`and (time, chain, number) < (${last[0]}, ${last[1]}, ${last[2]})` : sql``}
        ${this.andMatches(query)}`;
    const names = folded(sql, sql`concat_ws(' ', company_name, actor ->> 'label', target_label)`);
    const rows = await sql<(StaffAction & { chain: string })[]>`
      select * from (${actions}) as action
      ${query.search ? sql`where strpos(${names}, ${folded(sql, sql`${query.search}::text`)}) > 0` : sql``}
      order by time desc, chain desc, number desc
      limit ${query.limit + 1}`;
    const { items, nextCursor } = toPage(rows, query.limit, ({ time, chain, number }) => [
      time,
      chain,
      number,
    ]);
    return { items: items.map(({ chain: _chain, ...action }) => action), nextCursor };
  }

  async *all(caller: Member, filter: AuditFilter): AsyncGenerator<AuditEntry[]> {
    let cursor: string | undefined;
    do {
      const { items, nextCursor } = await this.list(caller, { ...filter, limit: MAX_PAGE_SIZE, cursor });
      yield items;
      cursor = nextCursor ?? undefined;
    } while (cursor);
  }

  /** Without what was changed, which is the companies' own business. */
  async actionsOf(userId: string): Promise<AuditEntry[]> {
    const rows = await this.database.sql<Omit<AuditEntry, 'targetLabel' | 'data'>[]>`
      select number, time, type, target_id, hash, actor
      from (${this.entries()} where actor_id = ${userId}) as action
      order by time`;
    return rows.map((entry) => ({ ...entry, targetLabel: null, data: {} }));
  }

  private andMatches(filter: AuditFilter): SqlFragment {
    const { sql } = this.database;
    return sql`
      ${filter.from ? sql`and time >= ${new Date(filter.from)}` : sql``}
      ${filter.to ? sql`and time < ${new Date(filter.to)}` : sql``}
      ${filter.type ? sql`and starts_with(type, ${filter.type})` : sql``}
      ${this.database.andEquals('actor_type', filter.actorType)}
      ${this.database.andEquals('actor_id', filter.actorId)}
      ${this.database.andEquals('target_id', filter.targetId)}`;
  }

  /** Names are looked up as it is read, so an erased person shows as an id alone. */
  private entries(moreColumns: SqlFragment = this.database.sql``): SqlFragment {
    const { sql } = this.database;
    const addressOf = (id: SqlFragment): SqlFragment =>
      sql`(select coalesce(email, phone) from accounts where user_id = ${id}::uuid)`;
    const firstOf = (field: string, id: SqlFragment, chain = sql`entry.chain`): SqlFragment => sql`(
      select named.data::jsonb ->> ${field}::text from audit_entries as named
      where named.target_id = ${id}::uuid and named.chain = ${chain} and named.data::jsonb ? ${field}::text
      order by named.number limit 1
    )`;
    const nameOf = (id: SqlFragment): SqlFragment => firstOf('name', id);
    const target = sql`entry.target_id`;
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
          when starts_with(type, 'billing.payment.') then ${firstOf('number', firstOf('invoiceId', target))}
          when starts_with(type, 'billing.subscription.')
            then ${firstOf('number', firstOf('offerId', target), sql`${ACCOUNTS_CHAIN}`)}
          when starts_with(type, 'billing.') or starts_with(type, 'content.ticket.') then ${firstOf('number', target)}
          else coalesce(data::jsonb ->> 'name', data::jsonb ->> 'number', ${nameOf(target)})
        end as target_label
        ${moreColumns}
      from audit_entries as entry`;
  }
}
