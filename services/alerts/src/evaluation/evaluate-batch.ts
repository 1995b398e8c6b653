import type { BatchEntry } from '@valvur/contracts';
import { evaluate, type EvaluatedRule, type Outcome, type RuleInput, type RuleState } from './evaluate.ts';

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
  outcomes: { watch: Watch; outcome: Outcome }[];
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
    for (const outcome of outcomes) result.outcomes.push({ watch, outcome });
    if (state.phase === 'pending') holding.add(watch);
    else holding.delete(watch);
  }

  for (const entry of entries) {
    const atMicros = entry.arrivalMicros;
    if (entry.type === 'tick') {
      for (const watch of holding) step(watch, { type: 'tick', atMicros });
      continue;
    }
    for (const [sensorId, kind, value] of entry.readings) {
      for (const watch of bySensor.get(sensorId) ?? []) {
        if (watch.kind === kind) step(watch, { type: 'reading', atMicros, value });
      }
    }
  }
  return result;
}
