import type { BatchEntry } from '@valvur/contracts';
import {
  evaluate,
  type EvaluatedRule,
  isBreached,
  type Outcome,
  type RuleInput,
  type RuleState,
} from './evaluate.ts';

/** A rule with its state. */
export interface Watch extends EvaluatedRule {
  id: string;
  companyId: string;
  sensorId: string;
  kind: string;
  state: RuleState;
}

export interface BatchEvaluation {
  /** The new state of each rule that changed, by rule id. */
  states: Map<string, RuleState>;
  /** In the order that they happened. */
  outcomes: { watch: Watch; outcome: Outcome; test: boolean }[];
}

/** Gives each reading to the rules on its series, and each tick to the rules that are holding. */
export function evaluateBatch(watches: Watch[], entries: BatchEntry[]): BatchEvaluation {
  const result: BatchEvaluation = { states: new Map(), outcomes: [] };
  const bySensor = Map.groupBy(watches, (watch) => watch.sensorId);
  const holding = new Set(watches.filter(({ state }) => state.phase === 'pending'));

  function step(watch: Watch, input: RuleInput): void {
    const before = result.states.get(watch.id) ?? watch.state;
    const { state, outcomes } = evaluate(watch, before, input);
    if (state === before) return;
    result.states.set(watch.id, state);
    for (const outcome of outcomes) result.outcomes.push({ watch, outcome, test: false });
    if (state.phase === 'pending') holding.add(watch);
    else holding.delete(watch);
  }

  function watching(sensorId: string, kind: string): Watch[] {
    return bySensor.get(sensorId)?.filter((watch) => watch.kind === kind) ?? [];
  }

  for (const entry of entries) {
    const { arrivalMicros } = entry;
    if (entry.type === 'tick') {
      for (const watch of holding) step(watch, { type: 'tick', atMicros: arrivalMicros });
    } else if (entry.type === 'test') {
      // It waits for no hold time and touches no state, so it can neither end nor hide a real alarm.
      const [sensorId, kind, value] = entry.reading;
      const outcome = { type: 'fire', atMicros: arrivalMicros, value } as const;
      for (const watch of watching(sensorId, kind)) {
        if (isBreached(watch.condition, value)) result.outcomes.push({ watch, outcome, test: true });
      }
    } else {
      for (const [sensorId, kind, value, atMicros = arrivalMicros] of entry.readings) {
        const lagMicros = arrivalMicros - atMicros || undefined;
        for (const watch of watching(sensorId, kind))
          step(watch, { type: 'reading', atMicros, value, lagMicros });
      }
    }
  }
  return result;
}
