import type { BatchEntry } from '@valvur/contracts';
import { evaluate } from './evaluate.ts';
import type { Judging } from './model.ts';

const CANARY_RULE: Judging = {
  condition: { type: 'above', value: 0 },
  forSeconds: 0,
  hysteresis: 0,
  schedule: null,
  timeZone: 'UTC',
  maintenance: [],
  activeMicros: 0,
  sensorIntervalSeconds: 60,
  gatewayIntervalSeconds: 60,
};

/** Judges the newest canary reading like every other. Returns its time, if it raises its alarm. */
export function firedCanaryIn(entries: BatchEntry[]): number | undefined {
  const tick = entries.findLast((entry) => entry.type === 'tick' && entry.canary !== undefined);
  if (tick?.type !== 'tick' || tick.canary === undefined) return undefined;

  const { canary: value, arrivalMicros: atMicros } = tick;
  const { outcomes } = evaluate(
    CANARY_RULE,
    {},
    { type: 'reading', value, atMicros, lagMicros: 0, listeningMicros: 0 },
  );
  return outcomes.some(({ type }) => type === 'fire') ? atMicros : undefined;
}
