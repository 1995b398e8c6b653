import { Injectable } from '@nestjs/common';
import type { Page, PageQuery, PossibleRecipient, Role, SiteLimit } from '@valvur/contracts';
import { Database, listPage } from '@valvur/kit';
import type { Target } from '../deliveries/envelope.ts';

export interface MemberCopy {
  userId: string;
  role: Role;
  siteIds: SiteLimit;
}

export interface Place {
  companyName: string;
  siteName: string | null;
  timeZone: string;
}

/** What we know of a company, its sites and its people. */
@Injectable()
export class Directory {
  constructor(private readonly database: Database) {}

  /** An alarm never waits for identity. A message names its zone, so UTC is still true. */
  async placeOf(companyId: string, siteId: string | null = null): Promise<Place> {
    const [place] = await this.database.sql<Place[]>`
      select companies.name as company_name, sites.name as site_name,
        coalesce(sites.time_zone, companies.time_zone) as time_zone
      from companies left join sites on sites.id = ${siteId}
      where companies.id = ${companyId}`;
    return place ?? { companyName: '', siteName: null, timeZone: 'UTC' };
  }

  async membersOf(companyId: string): Promise<MemberCopy[]> {
    return this.database.sql<
      MemberCopy[]
    >`select user_id, role, site_ids from members where company_id = ${companyId}`;
  }

  /** Those who can change how the company is notified. */
  async adminsOf(companyId: string): Promise<Target[]> {
    return this.database.sql<Target[]>`
      select 'member' as type, user_id as id from members
      where company_id = ${companyId} and role in ('admin', 'owner') and site_ids is null`;
  }

  /** The ids of the company's sites, and of everyone that it can tell, each after its type. */
  async knownTo(companyId: string): Promise<Set<string>> {
    const rows = await this.database.sql<{ key: string }[]>`
      select 'site ' || id as key from sites where company_id = ${companyId}
      union all select 'member ' || user_id from members where company_id = ${companyId}
      union all select 'contact ' || id from contacts where company_id = ${companyId}
      union all select 'webhook ' || id from webhooks where company_id = ${companyId}
      union all select 'scenario ' || id from scenarios where company_id = ${companyId}
      union all select 'sms ' || phone from contacts where company_id = ${companyId} and phone = verified_phone
      union all select 'sms ' || phone from members join users on id = user_id where company_id = ${companyId} and phone is not null`;
    return new Set(rows.map(({ key }) => key));
  }

  listRecipients(
    companyId: string,
    query: PageQuery & { search?: string },
  ): Promise<Page<PossibleRecipient>> {
    const { sql } = this.database;
    return listPage<PossibleRecipient>(
      sql,
      { ...query, sort: 'name' },
      sql`
        select user_id as id, 'member' as type, coalesce(nullif(name, ''), email, phone, '') as name, site_ids,
          array_remove(array[
            case when email is not null then 'email' end,
            case when phone is not null then 'sms' end,
            case when exists (
              select from push_subscriptions
              where user_id = members.user_id and coalesce(only_company_id = company_id, true)
            ) then 'push' end,
            'inapp'
          ], null) as reachable_by
        from members left join users on users.id = user_id where company_id = ${companyId}
        union all
        select id, 'contact', name, null,
          array_remove(array[
            case when email is not null then 'email' end,
            case when phone = verified_phone then 'sms' end
          ], null)
        from contacts where company_id = ${companyId}
        union all
        select id, 'webhook', name, null, array_remove(array[case when active then 'webhook' end], null)
        from webhooks where company_id = ${companyId}`,
      { sortable: { name: 'text' }, searched: ['name'] },
    );
  }
}
