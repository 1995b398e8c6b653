import { Injectable } from '@nestjs/common';
import type {
  CompanyFleet,
  CompanyFleetQuery,
  ListedGateway,
  ListedGatewayQuery,
  Page,
} from '@valvur/contracts';
import { Database, listPage } from '@valvur/kit';

/** Every company's gateways, for staff. They see how a gateway is doing, and none of its readings. */
@Injectable()
export class PlatformQueries {
  constructor(private readonly database: Database) {}

  gateways(query: ListedGatewayQuery): Promise<Page<ListedGateway>> {
    const { database } = this;
    return listPage<ListedGateway>(
      database.sql,
      query,
      database.sql`
        select gateways.id, gateways.name, code, gateways.company_id, coalesce(companies.name, '') as company_name,
          sites.name as site_name, status, presence, last_seen_at, created_at,
          (select count(*) from sensors where gateway_id = gateways.id and not hidden) as sensor_count
        from gateways
          join gateway_contacts on gateway_id = gateways.id
          left join companies on companies.id = gateways.company_id
          left join sites on sites.id = site_id
        where true ${database.andEquals('gateways.company_id', query.companyId)}
          ${database.andEquals('status', query.status)} ${database.andEquals('presence', query.presence)}`,
      {
        sortable: { name: 'text', companyName: 'text', createdAt: 'time' },
        searched: ['name', 'code', 'companyName'],
      },
    );
  }

  health(query: CompanyFleetQuery): Promise<Page<CompanyFleet>> {
    const { sql } = this.database;
    const down = sql`count(*) filter (where presence in ('offline', 'not_reporting'))`;
    return listPage<CompanyFleet>(
      sql,
      query,
      sql`
        select company_id as id, coalesce(companies.name, '') as company_name, count(*) as gateways,
          count(*) filter (where presence = 'online') as online,
          ${down} as down,
          count(*) filter (where presence = 'waiting') as never_heard
        from gateways left join companies on companies.id = company_id
        where status = 'active' group by 1, 2
        ${query.state ? sql`having (${down} > 0) = ${query.state === 'down'}` : sql``}`,
      { sortable: { companyName: 'text', gateways: 'number', down: 'number' }, searched: ['companyName'] },
    );
  }
}
