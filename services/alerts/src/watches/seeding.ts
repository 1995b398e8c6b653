import { Injectable } from '@nestjs/common';
import { AskHistory, MAX_HISTORY_READINGS, type Presence, silenceLimitSeconds } from '@valvur/contracts';
import { Clock, Database, isOutage, Log, Questions } from '@valvur/kit';
import { isAboutSilence } from '../evaluation/evaluate.ts';
import {
  type Evaluation,
  type GatewayPresence,
  type Outcome,
  type Reading,
  SECOND,
} from '../evaluation/model.ts';
import { inputsOf, replay } from '../evaluation/replay.ts';
import type { StoredWatch } from './watch-store.ts';

const SERIES_PER_QUESTION = 20;

/** A question that goes unanswered holds its partition up, so the next is not asked at once. */
const REST_AFTER_FAILURE_MS = 10_000;

/** Starts new watches off from the recent past, so that a condition that is already true fires without a new reading. */
@Injectable()
export class Seeding {
  private restsUntil = new Date(0);

  constructor(
    private readonly database: Database,
    private readonly questions: Questions,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /**
   * Gives the new ones their state as of `beforeMicros`, and returns what each has found by then. While telemetry cannot answer, a new
   * watch judges what comes, and one to which nothing comes is tried again.
   */
  async seed(watches: StoredWatch[], beforeMicros: number): Promise<Map<StoredWatch, Outcome[]>> {
    const fresh = watches.filter(({ isNew }) => isNew);
    const histories = await this.historiesOf(fresh, beforeMicros);
    const presenceOf = await this.presencesOf(fresh.filter(({ condition }) => isAboutSilence(condition)));

    const seeded = new Map<StoredWatch, Outcome[]>();
    for (const watch of fresh) {
      const readings = watch.kind === null ? [] : histories.get(watch);
      watch.wakeMicros = readings ? 0 : null;
      if (!readings) continue;
      const { state, outcomes } = isAboutSilence(watch.condition)
        ? { state: { gateway: presenceOf(watch), heardMicros: readings.at(-1)?.[0] }, outcomes: [] }
        : catchUp(watch, readings, beforeMicros);
      watch.state = state;
      seeded.set(watch, outcomes);
    }
    return seeded;
  }

  private async historiesOf(
    watches: StoredWatch[],
    beforeMicros: number,
  ): Promise<Map<StoredWatch, Reading[] | undefined>> {
    const histories = new Map<StoredWatch, Reading[] | undefined>();
    const asked = watches.flatMap((watch) => {
      const { sensorId, kind } = watch;
      return sensorId && kind
        ? [
            {
              watch,
              series: {
                sensorId,
                kind,
                fromMicros: Math.min(beforeMicros, watch.activeMicros) - memoryOf(watch),
                beforeMicros,
              },
            },
          ]
        : [];
    });
    try {
      while (asked.length > 0 && this.clock.now() >= this.restsUntil) {
        const some = asked.splice(0, SERIES_PER_QUESTION);
        const limit = Math.floor(MAX_HISTORY_READINGS / some.length);
        const answers = await this.questions.ask(AskHistory, {
          series: some.map(({ series }) => series),
          limit,
        });
        some.forEach(({ watch }, place) => histories.set(watch, answers[place]));
      }
    } catch (error) {
      this.log[isOutage(error) ? 'info' : 'error']({ err: error }, 'New rules wait for their history');
      this.restsUntil = this.clock.after(REST_AFTER_FAILURE_MS);
    }
    return histories;
  }

  /** As devices last told it. */
  private async presencesOf(watches: StoredWatch[]): Promise<(watch: StoredWatch) => GatewayPresence> {
    const changes =
      watches.length === 0
        ? []
        : await this.database.sql<{ gatewayId: string; presence: Presence; at: string }[]>`
            select distinct on (gateway_id) gateway_id, presence, at from presence_changes
            where gateway_id = any(${watches.map(({ gatewayId }) => gatewayId)}::uuid[]) order by gateway_id, at desc`;
    const byGateway = new Map(changes.map((change) => [change.gatewayId, change]));
    return ({ gatewayId, activeMicros, gatewayIntervalSeconds }) => {
      const last = byGateway.get(gatewayId);
      if (!last) return { heardMicros: activeMicros, neverHeard: true };
      const atMicros = Date.parse(last.at) * 1000;
      if (last.presence === 'offline') return { heardMicros: atMicros, offlineMicros: atMicros };
      return {
        heardMicros:
          last.presence === 'online'
            ? activeMicros
            : atMicros - silenceLimitSeconds(gatewayIntervalSeconds) * SECOND,
      };
    };
  }
}

/** How far back the readings reach that can decide the condition now. */
function memoryOf({ condition, forSeconds }: StoredWatch): number {
  if (isAboutSilence(condition)) return 0;
  return (forSeconds + ('seconds' in condition ? condition.seconds : 0)) * SECOND;
}

/** What came before the watch was active raises nothing. What came after, and passed before it was there, does. */
function catchUp(watch: StoredWatch, readings: Reading[], beforeMicros: number): Evaluation {
  const { state, outcomes } = replay(watch, inputsOf(readings), beforeMicros);
  return { state: { ...state, seededMicros: readings.at(-1)?.[0] }, outcomes };
}
