import { readingKind } from '@valvur/contracts';
import { DAY_MS, HOUR_MS, MINUTE_MS, type Moment } from './moment.ts';
import { noise } from './noise.ts';
import type { Scenario } from './scenarios/scenario.ts';

const HISTORY_MS = 30 * DAY_MS;
const STEP_MS = 15 * MINUTE_MS;
const STEPS_PER_HEARTBEAT = HOUR_MS / STEP_MS;

/** There is one in each part of the history. */
const EXCURSIONS = 3;
const EXCURSION_MS = 2 * HOUR_MS;

export interface HistoryRecord {
  readonly bn?: string;
  readonly bt?: number;
  readonly kind: string;
  readonly t: number;
  readonly v: number;
}

/** The 30 days before `until`, as one SenML pack for each series. */
export function historyOf({ devices }: Scenario, seed: number, until: number): HistoryRecord[][] {
  const start = Math.floor((until - HISTORY_MS) / 1000) * 1000;
  const moments = Array.from({ length: HISTORY_MS / STEP_MS }, (_, step): Moment => {
    const elapsedMs = step * STEP_MS;
    return { seed, at: start + elapsedMs, severity: severityAfter(elapsedMs, seed) };
  });

  return devices.flatMap(({ key, read }) => {
    const samples = moments.map((moment) => read(moment, true));
    return Object.keys(samples[0] ?? {}).map((kind) => {
      const records = thinned(
        kind,
        samples.map((readings) => readings[kind] ?? 0),
      );
      return records.map((record, index) =>
        index === 0 ? { bn: key, bt: start / 1000, ...record } : record,
      );
    });
  });
}

/** Between heartbeats, a state is sent only when it changes, and a diagnostic not at all. */
function thinned(kind: string, values: readonly number[]): HistoryRecord[] {
  const { states, diagnostic } = readingKind(kind);
  return values.flatMap((v, step) => {
    const isNews = states ? v !== values[step - 1] : !diagnostic;
    return isNews || step % STEPS_PER_HEARTBEAT === 0 ? [{ kind, t: (step * STEP_MS) / 1000, v }] : [];
  });
}

function severityAfter(elapsedMs: number, seed: number): number {
  const partMs = HISTORY_MS / EXCURSIONS;
  const beginsMs = noise(seed, Math.floor(elapsedMs / partMs)) * (partMs - EXCURSION_MS);
  const progress = ((elapsedMs % partMs) - beginsMs) / EXCURSION_MS;
  return progress > 0 && progress < 1 ? Math.sin(Math.PI * progress) : 0;
}
