import { Injectable } from '@nestjs/common';
import type {
  CompanyOverview,
  ListedCompany,
  ListedCompanyQuery,
  ListedUser,
  ListedUserQuery,
  Page,
} from '@valvur/contracts';
import { Clock, Database, DomainError, listPage, type SqlFragment } from '@valvur/kit';

/** Every company and user, for staff. */
@Injectable()
export class PlatformQueries {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  companies(query: ListedCompanyQuery): Promise<Page<ListedCompany>> {
    const { database } = this;
    return listPage<ListedCompany>(
      database.sql,
      query,
      database.sql`select * from (${this.allCompanies()}) as listed where true ${database.andEquals('state', query.state)}`,
      { sortable: { name: 'text', members: 'number', createdAt: 'time' }, searched: ['name'] },
    );
  }

  async company(id: string): Promise<CompanyOverview> {
    const [company] = await this.database.sql<CompanyOverview[]>`
      select listed.*, (select reason from suspension_reasons where company_id = listed.id) as suspension_reason, coalesce((
        select json_agg(json_build_object('id', id, 'name', name, 'timeZone', time_zone) order by name collate "tr-x-icu")
        from sites where company_id = listed.id
      ), '[]') as site_list
      from (${this.allCompanies()}) as listed where id = ${id}`;
    if (!company) throw new DomainError('company_not_found');
    return company;
  }

  users(query: ListedUserQuery): Promise<Page<ListedUser>> {
    const { sql } = this.database;
    const { companyId, staff } = query;
    return listPage<ListedUser>(
      sql,
      query,
      sql`
        select id, staff, created_at, last_sign_in_at, coalesce(email, phone, '') as address,
          coalesce(left(user_metadata ->> 'full_name', 100), '') as name,
          coalesce(banned_until > ${this.clock.now()}, false) as banned,
          coalesce((
            select json_agg(json_build_object('id', companies.id, 'name', name, 'role', role) order by joined_at)
            from members join companies on companies.id = company_id where members.user_id = users.id
          ), '[]') as companies
        from users join accounts on user_id = id
        where true
          ${staff === undefined ? sql`` : sql`and staff = ${staff}`}
          ${companyId ? sql`and id in (select user_id from members where company_id = ${companyId})` : sql``}`,
      { sortable: { address: 'text', createdAt: 'time' }, searched: ['address', 'name'] },
    );
  }

  private allCompanies(): SqlFragment {
    return this.database.sql`
      select id, name, time_zone, created_at,
        case when closed then 'closed' when suspended then 'suspended' else 'active' end as state,
        (select count(*) from members where company_id = companies.id) as members,
        (select count(*) from sites where company_id = companies.id) as sites
      from companies`;
  }
}
