import { Injectable } from '@nestjs/common';
import type { Report, ReportDetails } from '@valvur/contracts';
import { type AggregateRef, Database, DomainError, EventStore, type Member, newId } from '@valvur/kit';
import { Schedules } from '../runs/schedules.ts';
import { ReportChecks } from './report-checks.ts';
import { ReportQueries } from './report-queries.ts';
import { reportDecider, type Successors } from './report.decider.ts';

const MAX_REPORTS = 500;

@Injectable()
export class ReportService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly checks: ReportChecks,
    private readonly queries: ReportQueries,
    private readonly schedules: Schedules,
  ) {}

  async create(caller: Member, given: ReportDetails): Promise<Report> {
    if ((await this.allOf(caller.companyId)).length >= MAX_REPORTS)
      throw new DomainError('too_many', `The limit is ${MAX_REPORTS} reports`);
    return this.save('Create', caller, newId(), await this.checks.checked(caller, given));
  }

  async update(caller: Member, id: string, given: ReportDetails): Promise<Report> {
    const before = await this.queries.get(caller, id);
    return this.save('Change', caller, id, await this.checks.checked(caller, given, before));
  }

  async delete(caller: Member, id: string): Promise<void> {
    await this.queries.get(caller, id);
    await this.erase({ id, companyId: caller.companyId });
  }

  async deleteAllOf(companyId: string): Promise<void> {
    for (const report of await this.allOf(companyId)) await this.erase(report);
  }

  follow(companyId: string | null, successors: Successors): Promise<void> {
    return this.inTurn(companyId, async () => {
      const about = await this.database.sql<{ id: string; companyId: string }[]>`
        select id, company_id from reports
        where company_id = ${companyId} and sensor_ids && ${[...successors.keys()]}::uuid[]`;
      for (const report of about) {
        await this.store.execute(reportDecider, report, { type: 'Follow', successors });
        await this.schedules.plan(report.companyId, report.id);
      }
    });
  }

  private save(
    type: 'Create' | 'Change',
    caller: Member,
    id: string,
    details: ReportDetails,
  ): Promise<Report> {
    return this.inTurn(caller.companyId, async () => {
      await this.store.execute(reportDecider, { id, companyId: caller.companyId }, { type, details });
      await this.schedules.plan(caller.companyId, id);
      const report = await this.queries.get(caller, id);
      // Its gateway was deleted since we looked.
      if (report.series.length < details.series.length) throw new DomainError('sensor_not_found');
      return report;
    });
  }

  private erase(report: AggregateRef): Promise<void> {
    return this.inTurn(report.companyId, async () => {
      await this.store.execute(reportDecider, report, { type: 'Delete' });
      for (const table of ['report_schedules', 'report_runs'])
        await this.database.sql`delete from ${this.database.sql(table)} where report_id = ${report.id}`;
    });
  }

  private inTurn<Result>(companyId: string | null, work: () => Promise<Result>): Promise<Result> {
    return this.database.exclusively(`reports-of-${companyId}`, work);
  }

  private async allOf(companyId: string): Promise<AggregateRef[]> {
    return this.database.sql<
      AggregateRef[]
    >`select id, company_id from reports where company_id = ${companyId}`;
  }
}
