import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import type { ReportRun } from '@valvur/contracts';
import { Background, Clock, CONFIG, Database, isOutage, Log, pause, workContext } from '@valvur/kit';
import type { TelemetryConfig } from '../../config.ts';
import { composeReport } from '../sections/compose.ts';
import { type ClaimedRun, ClaimLost, Claims } from './claims.ts';
import { Gathering, type Pace, TooLarge } from './gathering.ts';
import { ReportMail } from './report-mail.ts';
import { Runs } from './runs.ts';
import { Schedules } from './schedules.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** How soon it notices what another replica queued, or a schedule. */
const REST_MS = 2_000;

/** Two, so that a small report need not wait for a large one. */
const SIDE_BY_SIDE = 2;

/** A run that kills its replica must not go on killing them. */
const MAX_ATTEMPTS = 3;

const MAILED = { patienceMs: DAY_MS, retryMs: MINUTE_MS, keptMs: 400 * DAY_MS };
const WATCHED = { patienceMs: MINUTE_MS, retryMs: 5_000, keptMs: 7 * DAY_MS, keptCount: 20 };

/** Works reports out, with the connections that requests use and never those of intake. */
@Injectable()
export class Runner implements OnApplicationBootstrap {
  private readonly underWay = new Set<Promise<void>>();

  constructor(
    @Inject(CONFIG) private readonly config: TelemetryConfig,
    private readonly database: Database,
    private readonly runs: Runs,
    private readonly claims: Claims,
    private readonly schedules: Schedules,
    private readonly gathering: Gathering,
    private readonly mail: ReportMail,
    private readonly background: Background,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    if (this.config.TELEMETRY_ROLE === 'ingest') return;
    this.background.repeat('forgetting old reports', 10 * MINUTE_MS, () => this.forgetOld());
    this.background.start('running reports', async (signal) => {
      try {
        while (!signal.aborted) {
          await this.dispatch(signal);
          await this.runs.queued.wait(REST_MS, signal);
        }
      } finally {
        if (signal.aborted) await Promise.all(this.underWay);
      }
    });
  }

  private async dispatch(signal: AbortSignal): Promise<void> {
    while (this.underWay.size < SIDE_BY_SIDE) {
      const run = await this.claims.takeNext();
      if (!run && (await this.schedules.queueNextDue())) continue;
      if (!run) return;
      const working = workContext
        .run({ correlationId: run.id, isRequest: true }, () => this.attempt(run, signal))
        // Its claim runs out, and it is tried again.
        .catch((error: unknown) =>
          this.log.warn({ err: error, runId: run.id }, "A report's outcome went unrecorded"),
        )
        .finally(() => {
          this.underWay.delete(working);
          this.runs.queued.call();
        });
      this.underWay.add(working);
    }
  }

  private async attempt(run: ClaimedRun, signal: AbortSignal): Promise<void> {
    const { patienceMs, retryMs } = run.scheduled ? MAILED : WATCHED;
    try {
      if (run.attempts > MAX_ATTEMPTS) throw new Error('Its replica died each time');
      await this.workOut(run, signal);
    } catch (error) {
      if (error instanceof ClaimLost) return;
      if (signal.aborted) return this.claims.putBack(run, 0);
      if (error instanceof TooLarge) return this.giveUp(run, 'too_large');
      if (isOutage(error)) {
        const isPatient = Date.parse(run.requestedAt) + patienceMs > this.clock.now().getTime();
        return isPatient ? this.claims.putBack(run, retryMs) : this.giveUp(run, 'unavailable');
      }
      this.log.error({ err: error, runId: run.id }, 'A report could not be worked out');
      await this.giveUp(run, 'internal_error');
    }
  }

  /** The result and its mail commit together, and only for the claim's holder, so it is mailed once. */
  private async workOut(run: ClaimedRun, signal: AbortSignal): Promise<void> {
    const [company] = await this.database.sql<
      { name: string }[]
    >`select name from companies where id = ${run.companyId}`;
    const inputs = await this.gathering.inputsOf(run, this.paceOf(run, signal));
    const document = await composeReport(inputs, company?.name ?? '', this.clock.now());
    const files = run.scheduled ? await this.mail.filesFor(run, document) : [];
    await this.database.transaction(async () => {
      await this.claims.finish(run, document);
      if (run.scheduled) await this.mail.send(run, files);
    });
  }

  private giveUp(run: ClaimedRun, failure: ReportRun['failure']): Promise<void> {
    return this.database.transaction(async () => {
      await this.claims.fail(run, failure);
      if (run.scheduled) await this.mail.sendFailure(run);
    });
  }

  /** It rests for as long as it has worked, which leaves the process and the database to intake half the time. */
  private paceOf(run: ClaimedRun, signal: AbortSignal): Pace {
    let since = performance.now();
    return async (progress) => {
      await this.claims.advance(run, progress);
      await pause(Math.min(performance.now() - since, REST_MS), signal);
      signal.throwIfAborted();
      since = performance.now();
    };
  }

  private async forgetOld(): Promise<void> {
    await this.database.sql`
      delete from report_runs where id in (
        select id from (
          select id, scheduled, requested_at, row_number() over (partition by report_id, scheduled order by id desc) as place
          from report_runs where state in ('done', 'failed')
        ) as ended
        where requested_at < ${this.clock.after(-MAILED.keptMs)}
          or not scheduled and (requested_at < ${this.clock.after(-WATCHED.keptMs)} or place > ${WATCHED.keptCount})
      )`;
  }
}
