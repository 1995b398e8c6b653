import { Injectable } from '@nestjs/common';
import {
  type Language,
  type Page,
  type PageQuery,
  type Report,
  type ReportDocument,
  ReportFacts,
  reportFaults,
  type ReportRun,
  type RunReport,
} from '@valvur/contracts';
import {
  Clock,
  Database,
  DomainError,
  invalidField,
  listPage,
  newId,
  type Reach,
  type SqlFragment,
  Wakeup,
} from '@valvur/kit';
import { spanOf } from '../figures/calendar.ts';
import type { Span } from '../figures/span.ts';
import { ReportQueries } from '../saved/report-queries.ts';

/** Of one company, so that it cannot keep the others waiting for long. */
const MAX_WAITING = 10;

interface Wanted {
  companyId: string;
  report: Report;
  period: Span;
  language: Language;
  scheduled: boolean;
}

/** The queue of reports to work out, which is also the record of what they gave. */
@Injectable()
export class Runs {
  readonly queued = new Wakeup();

  constructor(
    private readonly database: Database,
    private readonly reports: ReportQueries,
    private readonly clock: Clock,
  ) {}

  async request(caller: Reach, reportId: string, wanted: RunReport): Promise<ReportRun> {
    const { companyId } = caller;
    const saved = await this.reports.get(caller, reportId);
    const report = { ...saved, period: wanted.period ?? saved.period };
    const language = wanted.language ?? report.language;
    const period = this.periodOf(report);

    return this.database.exclusively(`report-runs-of-${companyId}`, async () => {
      const waiting = await this.database.sql<{ id: string; isSame: boolean }[]>`
        select id, report_id = ${reportId} and language = ${language} and details = ${this.detailsOf(report)} as is_same
        from report_runs where company_id = ${companyId} and state in ('queued', 'running') and not scheduled`;
      const same = waiting.find(({ isSame }) => isSame);
      if (!same && waiting.length >= MAX_WAITING)
        throw new DomainError('rate_limited', `A company may have ${MAX_WAITING} reports waiting`);
      return this.get(
        caller,
        same?.id ?? (await this.queue({ companyId, report, period, language, scheduled: false })),
      );
    });
  }

  async queue({ report, period, ...run }: Wanted): Promise<string> {
    const id = newId();
    const now = this.clock.now();
    await this.database.insert('report_runs', {
      id,
      ...run,
      reportId: report.id,
      details: this.detailsOf(report),
      timeZone: report.timeZone,
      from: new Date(period.from),
      to: new Date(period.to),
      gatewayIds: report.series.map(({ gatewayId }) => gatewayId),
      requestedAt: now,
      dueAt: now,
    });
    this.database.afterCommit(() => this.queued.call());
    return id;
  }

  async list(caller: Reach, reportId: string, query: PageQuery): Promise<Page<ReportRun>> {
    await this.reports.get(caller, reportId);
    const { sql } = this.database;
    return listPage<ReportRun>(sql, query, sql`${this.seenBy(caller)} and report_id = ${reportId}`);
  }

  async get(caller: Reach, id: string): Promise<ReportRun> {
    const [run] = await this.database.sql<ReportRun[]>`${this.seenBy(caller)} and id = ${id}`;
    if (!run || !(await this.reports.find(caller, run.reportId))) throw new DomainError('report_not_found');
    return run;
  }

  async documentOf(caller: Reach, id: string): Promise<ReportDocument> {
    await this.get(caller, id);
    const [run] = await this.database.sql<
      { document: ReportDocument | null }[]
    >`select document from report_runs where id = ${id}`;
    if (!run?.document) throw new DomainError('report_not_ready');
    return run.document;
  }

  async eraseAllAbout(companyId: string | null, gatewayId: string): Promise<void> {
    const isAbout = this.database.sql`company_id = ${companyId} and ${gatewayId} = any(gateway_ids)`;
    // One that finished between the next two steps would be queued, and mailed, again.
    await this.database.sql`select from report_runs where ${isAbout} for update`;
    await this.database.sql`delete from report_runs where ${isAbout} and state in ('done', 'failed')`;
    // Those under way start again without it.
    await this.database.sql`
      update report_runs set state = 'queued', claim = null, attempts = 0, gateway_ids = array_remove(gateway_ids, ${gatewayId})
      where ${isAbout}`;
  }

  private periodOf(report: Report): Span {
    const fault = reportFaults(report).find(({ path }) => path === 'period');
    if (fault) throw invalidField('period', fault.message);
    const period = spanOf(report.period, report.timeZone, this.clock.now().getTime());
    if (period.to <= period.from) throw invalidField('period', 'Has not begun');
    return period;
  }

  private detailsOf(report: Report): SqlFragment {
    const series = report.series.map(({ sensorId, kind }) => ({ sensorId, kind }));
    return this.database.json(ReportFacts.parse({ ...report, series }));
  }

  /** A report may have been about other sites when it was run, so a member must reach each gateway in the run. */
  private seenBy({ companyId, siteIds }: Reach): SqlFragment {
    const { sql } = this.database;
    const reached = sql`array(select id from gateways where company_id = ${companyId} and site_id = any(${siteIds}::uuid[]))`;
    return sql`
      select id, report_id, state, progress, failure, scheduled, language, time_zone, "from", "to", requested_at
      from report_runs where company_id = ${companyId} ${siteIds ? sql`and gateway_ids <@ ${reached}` : sql``}`;
  }
}
