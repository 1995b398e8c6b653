import { Injectable } from '@nestjs/common';
import type { PerItem, Usage } from '@valvur/contracts';
import { Database, type SqlFragment } from '@valvur/kit';
import { Calendar } from '../calendar/calendar.ts';
import { BillingMail } from '../letters/billing-mail.ts';
import { usageLetter } from '../letters/subscription-letters.ts';
import { CompanyTurns } from './company-turns.ts';

type SiteRow = PerItem & { siteId: string | null; siteName: string | null };

/** Compares what is in use with what is contracted. It only ever tells: nothing is charged that was not agreed. */
@Injectable()
export class UsageWatch {
  constructor(
    private readonly database: Database,
    private readonly turns: CompanyTurns,
    private readonly mail: BillingMail,
    private readonly calendar: Calendar,
  ) {}

  async of(companyId: string): Promise<Usage> {
    const { sql } = this.database;
    const [contracted = { gateway: 0, sensor: 0 }] = await sql<PerItem[]>`
      select gateway, sensor from (${this.contracted()}) as contracted where company_id = ${companyId}`;
    const rows = await sql<SiteRow[]>`
      select sites.id as site_id, sites.name as site_name, count(*) as gateway, sum(sensors)::int as sensor
      from (${this.billable()}) as billable left join sites on sites.id = site_id
      where company_id = ${companyId}
      group by 1, 2 order by sites.name collate "tr-x-icu"`;
    const sumOf = (item: keyof PerItem): number => rows.reduce((sum, row) => sum + row[item], 0);
    return {
      contracted,
      inUse: { gateway: sumOf('gateway'), sensor: sumOf('sensor') },
      sites: rows.map(({ siteId, siteName, ...inUse }) => ({ siteId, siteName, inUse })),
    };
  }

  /** Customers who use more than they have contracted, and more than they were last told of. */
  async companiesOver(): Promise<string[]> {
    const rows = await this.database.sql<{ companyId: string }[]>`
      select company_id
      from (${this.contracted()}) as contracted
        join (
          select company_id, count(*) as gateway, sum(sensors) as sensor from (${this.billable()}) as billable group by 1
        ) as used using (company_id)
        left join usage_notices as told using (company_id)
      where used.gateway > greatest(contracted.gateway, told.gateway) or used.sensor > greatest(contracted.sensor, told.sensor)`;
    return rows.map(({ companyId }) => companyId);
  }

  /** Once a day at most. */
  tell(companyId: string): Promise<void> {
    return this.turns.take(companyId, async () => {
      const usage = await this.of(companyId);
      const { count } = await this.database.sql`
        insert into usage_notices as told values (${companyId}, ${usage.inUse.gateway}, ${usage.inUse.sensor}, ${this.calendar.today()})
        on conflict (company_id) do update set gateway = excluded.gateway, sensor = excluded.sensor, told_on = excluded.told_on
        where told.told_on < excluded.told_on`;
      if (count > 0)
        await this.mail.toAdmins(companyId, (language) => usageLetter(companyId, usage, language));
    });
  }

  private contracted(): SqlFragment {
    return this.database.sql`
      select company_id,
        sum((standing #>> '{terms,quantities,gateway}')::int) as gateway,
        sum((standing #>> '{terms,quantities,sensor}')::int) as sensor
      from subscriptions where state <> 'ended' group by company_id`;
  }

  private billable(): SqlFragment {
    return this.database.sql`
      select company_id, site_id, (select count(*) from sensors where gateway_id = gateways.id and not hidden) as sensors
      from gateways where active`;
  }
}
