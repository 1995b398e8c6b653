import { Injectable } from '@nestjs/common';
import type { Language, ReportDetails, ReportDocument, ReportRun } from '@valvur/contracts';
import { Clock, Database, newId, type SqlFragment } from '@valvur/kit';

/** In the database's time, which every replica shares. Each step of a run renews it. */
const CLAIM_SECONDS = 60;

export interface ClaimedRun {
  id: string;
  claim: string;
  reportId: string;
  companyId: string;
  details: ReportDetails;
  language: Language;
  timeZone: string;
  from: string;
  to: string;
  scheduled: boolean;
  requestedAt: string;
  attempts: number;
}

/** The run was deleted, or another replica has taken it over. */
export class ClaimLost extends Error {}

/** Gives each run to one replica at a time. */
@Injectable()
export class Claims {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** Somebody who is waiting at a page goes before the morning's mail. */
  async takeNext(): Promise<ClaimedRun | undefined> {
    const [run] = await this.database.sql<ClaimedRun[]>`
      update report_runs set state = 'running', progress = 0, attempts = attempts + 1, claim = ${newId()}, claimed_until = ${this.until()}
      where id = (
        select id from report_runs
        where state = 'queued' and due_at <= ${this.clock.now()} or state = 'running' and claimed_until < now()
        order by scheduled, id limit 1 for update skip locked
      )
      returning id, claim, report_id, company_id, details, language, time_zone, "from", "to", scheduled, requested_at, attempts`;
    return run;
  }

  advance(run: ClaimedRun, progress: number): Promise<void> {
    return this.set(run, this.database.sql`progress = ${progress}, claimed_until = ${this.until()}`);
  }

  /** Before their data is read, so that deleting one of them finds the run. */
  noteGateways(run: ClaimedRun, gatewayIds: string[]): Promise<void> {
    return this.set(run, this.database.sql`gateway_ids = ${gatewayIds}::uuid[]`);
  }

  finish(run: ClaimedRun, document: ReportDocument): Promise<void> {
    const { sql } = this.database;
    return this.set(
      run,
      sql`state = 'done', progress = 1, claim = null, document = ${JSON.stringify(document)}::text::json`,
    );
  }

  fail(run: ClaimedRun, failure: ReportRun['failure']): Promise<void> {
    return this.set(run, this.database.sql`state = 'failed', claim = null, failure = ${failure}`);
  }

  /** An outage or a shutdown is no fault of the run's, so it uses up no attempt. */
  putBack(run: ClaimedRun, afterMs: number): Promise<void> {
    const dueAt = this.clock.after(afterMs);
    return this.set(
      run,
      this.database.sql`state = 'queued', claim = null, attempts = attempts - 1, due_at = ${dueAt}`,
    );
  }

  private async set({ id, claim }: ClaimedRun, assignments: SqlFragment): Promise<void> {
    const { count } = await this.database
      .sql`update report_runs set ${assignments} where id = ${id} and claim = ${claim}`;
    if (count === 0) throw new ClaimLost();
  }

  private until(): SqlFragment {
    return this.database.sql`now() + make_interval(secs => ${CLAIM_SECONDS})`;
  }
}
