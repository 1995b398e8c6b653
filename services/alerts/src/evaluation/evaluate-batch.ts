import type { BatchEntry } from '@valvur/contracts';
import { findingOf } from './conditions.ts';
import { evaluate, isAboutSilence, wakeOf } from './evaluate.ts';
import { type Listening, listeningAfter } from './listening.ts';
import type { Fire, Input, Judging, Outcome, WatchState } from './model.ts';

/** A rule on one sensor or gateway, with its state. */
export interface Watch extends Judging {
  id: string;
  gatewayId: string;
  sensorId: string | null;
  kind: string | null;
  state: WatchState;
  /** No tick before this can change it. */
  wakeMicros: number | null;
}

export interface BatchEvaluation<Watched extends Watch> {
  /** Those whose state or waking time changed. */
  changed: Map<Watched, Pick<Watch, 'state' | 'wakeMicros'>>;
  /** In the order that they happened. */
  outcomes: { watch: Watched; outcome: Outcome; test: boolean }[];
  listening: Listening;
}

/** Gives each reading and each sign of a gateway to the watches on it, and each tick to those that wait for one. */
export function evaluateBatch<Watched extends Watch>(
  watches: Watched[],
  entries: BatchEntry[],
  listening: Listening,
): BatchEvaluation<Watched> {
  const result: BatchEvaluation<Watched> = { changed: new Map(), outcomes: [], listening };
  const bySensor = Map.groupBy(watches, ({ sensorId }) => sensorId);
  const byGateway = Map.groupBy(
    watches.filter(({ condition }) => isAboutSilence(condition)),
    ({ gatewayId }) => gatewayId,
  );
  const watching = (sensorId: string, kind: string): Watched[] =>
    bySensor.get(sensorId)?.filter((watch) => watch.kind === kind) ?? [];

  function step(watch: Watched, input: Input): void {
    const before = result.changed.get(watch) ?? watch;
    if (input.type === 'tick' && (before.wakeMicros ?? Infinity) > input.atMicros) return;
    const { state, outcomes } = evaluate(watch, before.state, input);
    const wakeMicros = wakeOf(watch, state, input.listeningMicros);
    if (state !== before.state || wakeMicros !== before.wakeMicros)
      result.changed.set(watch, { state, wakeMicros });
    for (const outcome of outcomes) result.outcomes.push({ watch, outcome, test: false });
  }

  for (const entry of entries) {
    result.listening = listeningAfter(result.listening, entry);
    const when = { atMicros: entry.arrivalMicros, listeningMicros: result.listening.sinceMicros };
    if (entry.type === 'tick') {
      for (const watch of watches) step(watch, { type: 'tick', ...when });
    } else if (entry.type === 'test') {
      // It waits for nothing and touches no state, so it can neither end nor hide a real alarm.
      const [sensorId, kind, value] = entry.reading;
      for (const watch of watching(sensorId, kind)) {
        if (findingOf(watch.condition, 0, value) !== 'breached') continue;
        result.outcomes.push({ watch, outcome: testFire(entry.arrivalMicros, value), test: true });
      }
    } else {
      for (const watch of byGateway.get(entry.gatewayId) ?? [])
        step(watch, { type: 'presence', online: entry.online, ...when });
      for (const [sensorId, kind, value, atMicros = entry.arrivalMicros] of entry.readings) {
        const lagMicros = entry.arrivalMicros - atMicros;
        for (const watch of watching(sensorId, kind))
          step(watch, { type: 'reading', ...when, atMicros, value, lagMicros });
      }
    }
  }
  return result;
}

function testFire(atMicros: number, value: number): Fire {
  return {
    type: 'fire',
    atMicros,
    beganMicros: atMicros,
    value,
    evidence: [[atMicros, value]],
    isGatewayDead: false,
  };
}
