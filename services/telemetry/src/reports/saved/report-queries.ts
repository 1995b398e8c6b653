import { Injectable } from '@nestjs/common';
import type { Page, Report, ReportDetails, ReportQuery } from '@valvur/contracts';
import { Database, DomainError, listPage, type Reach, type SqlFragment } from '@valvur/kit';

type ReportRow = Pick<Report, 'id' | 'name' | 'series' | 'timeZone' | 'nextMailAt' | 'createdAt'> & {
  details: ReportDetails;
};

@Injectable()
export class ReportQueries {
  constructor(private readonly database: Database) {}

  async list(caller: Reach, query: ReportQuery): Promise<Page<Report>> {
    const { database } = this;
    const { items, nextCursor } = await listPage<ReportRow>(
      database.sql,
      query,
      database.sql`${this.seenBy(caller)} ${database.andEquals('type', query.type)}`,
      { sortable: { name: 'text', createdAt: 'time' }, searched: ['name'] },
    );
    return { items: items.map(toReport), nextCursor };
  }

  async find(caller: Reach, id: string): Promise<Report | undefined> {
    const [row] = await this.database.sql<ReportRow[]>`${this.seenBy(caller)} and reports.id = ${id}`;
    return row && toReport(row);
  }

  async get(caller: Reach, id: string): Promise<Report> {
    const report = await this.find(caller, id);
    if (!report) throw new DomainError('report_not_found');
    return report;
  }

  /** A member must reach all that it is about: its sensors' sites, or else its own. */
  private seenBy({ companyId, siteIds }: Reach): SqlFragment {
    const { sql } = this.database;
    return sql`
      select reports.id, reports.name, details, chosen.series, created_at, due_at as next_mail_at,
        coalesce(sites.time_zone, companies.time_zone, 'UTC') as time_zone
      from reports
        cross join lateral (
          select coalesce(array_agg(site_id order by place), reports.site_ids) as site_ids, coalesce(jsonb_agg(
            one || jsonb_build_object('sensorName', sensors.name, 'gatewayId', gateways.id, 'gatewayName', gateways.name)
            order by place
          ), '[]') as series
          from jsonb_array_elements(details -> 'series') with ordinality as listed (one, place)
            join sensors on sensors.id = (one ->> 'sensorId')::uuid
            join gateways on gateways.id = gateway_id
        ) as chosen
        left join sites on sites.id = chosen.site_ids[1]
        left join companies on companies.id = reports.company_id
        left join report_schedules on report_id = reports.id
      where reports.company_id = ${companyId} ${siteIds ? sql`and chosen.site_ids <@ ${siteIds}::uuid[]` : sql``}`;
  }
}

function toReport({ details, ...row }: ReportRow): Report {
  return { ...details, ...row };
}
