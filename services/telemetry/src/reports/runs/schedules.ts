import { Injectable } from '@nestjs/common';
import type { ReportSchedule } from '@valvur/contracts';
import { Clock, Database } from '@valvur/kit';
import { nextMailAfter, spanOf } from '../figures/calendar.ts';
import { ReportQueries } from '../saved/report-queries.ts';
import { Runs } from './runs.ts';

const HALF_DAY_MS = 12 * 60 * 60_000;

interface Due {
  reportId: string;
  companyId: string;
  every: ReportSchedule['every'];
  /** The one that its time was worked out in. */
  timeZone: string;
  dueAt: string;
}

@Injectable()
export class Schedules {
  constructor(
    private readonly database: Database,
    private readonly reports: ReportQueries,
    private readonly runs: Runs,
    private readonly clock: Clock,
  ) {}

  /** Call after a report is saved. A mail that is due stays due, unless the schedule itself has changed. */
  async plan(companyId: string, reportId: string): Promise<void> {
    const { sql } = this.database;
    const { schedule, timeZone } = await this.reports.get({ companyId, siteIds: null }, reportId);
    await sql`delete from report_schedules where report_id = ${reportId} and every is distinct from ${schedule?.every ?? null}`;
    if (!schedule) return;
    const { every } = schedule;
    const dueAt = nextMailAfter(every, timeZone, this.clock.now().getTime());
    await sql`insert into report_schedules ${sql({ reportId, companyId, every, timeZone, dueAt })} on conflict do nothing`;
  }

  /**
   * Queues one that is due, and says whether there was one. The run and the next time commit together, so each
   * period is queued once, by one replica, and those that an outage missed are made up for.
   */
  queueNextDue(): Promise<boolean> {
    return this.database.transaction(async () => {
      const { sql } = this.database;
      const [due] = await sql<Due[]>`
        select * from report_schedules where due_at <= ${this.clock.now()}
        order by due_at limit 1 for update skip locked`;
      if (!due) return false;
      const { companyId, reportId, every } = due;
      const report = await this.reports.get({ companyId, siteIds: null }, reportId);

      const ended = spanOf({ type: 'previous', unit: every }, due.timeZone, Date.parse(due.dueAt));
      await this.runs.queue({
        companyId,
        report: { ...report, timeZone: due.timeZone },
        period: ended,
        language: report.language,
        scheduled: true,
      });

      // Half a day on, so that a change of zone neither repeats nor skips one.
      const dueAt = nextMailAfter(every, report.timeZone, Date.parse(due.dueAt) + HALF_DAY_MS);
      await sql`update report_schedules set due_at = ${dueAt}, time_zone = ${report.timeZone} where report_id = ${reportId}`;
      return true;
    });
  }
}
