import type { Condition } from '@valvur/contracts';

export interface EvaluatedRule {
  condition: Condition;
  forSeconds: number;
}

export type RuleState =
  | { phase: 'clear' }
  | { phase: 'pending'; dueMicros: number; value: number; lagMicros?: number }
  | { phase: 'firing' };

/** Times are the readings' own, in Unix microseconds. The evaluator has no clock of its own. */
export type RuleInput =
  | { type: 'reading'; atMicros: number; value: number; lagMicros?: number }
  | { type: 'tick'; atMicros: number };

export type Outcome =
  { type: 'fire'; atMicros: number; value: number } | { type: 'resolve'; atMicros: number; value: number };

export interface Evaluation {
  /** The very same object when nothing changed. */
  state: RuleState;
  outcomes: Outcome[];
}

export const CLEAR: RuleState = { phase: 'clear' };
const FIRING: RuleState = { phase: 'firing' };

/**
 * One step of a rule. A hold that ran out before this input fires first, at the moment it ran out, so
 * an excursion inside a backlog without ticks gives the same alarm as it would have live.
 */
export function evaluate(rule: EvaluatedRule, before: RuleState, input: RuleInput): Evaluation {
  const outcomes: Outcome[] = [];
  let state = before;

  if (input.type === 'reading' && state.phase === 'clear' && isBreached(rule.condition, input.value)) {
    state = { phase: 'pending', dueMicros: input.atMicros + rule.forSeconds * 1e6, value: input.value };
  }
  if (input.type === 'reading' && state.phase === 'pending' && state.lagMicros !== input.lagMicros) {
    state = { ...state, lagMicros: input.lagMicros };
  }
  // A tick is in the broker's time, which a device's own clock may lag behind.
  const lagMicros = input.type === 'tick' && state.phase === 'pending' ? (state.lagMicros ?? 0) : 0;
  if (state.phase === 'pending' && input.atMicros - lagMicros >= state.dueMicros) {
    outcomes.push({ type: 'fire', atMicros: state.dueMicros, value: state.value });
    state = FIRING;
  }
  if (input.type === 'reading' && state.phase !== 'clear' && !isBreached(rule.condition, input.value)) {
    if (state.phase === 'firing')
      outcomes.push({ type: 'resolve', atMicros: input.atMicros, value: input.value });
    state = CLEAR;
  }
  return { state, outcomes };
}

export function isBreached({ type, value: limit }: Condition, value: number): boolean {
  return type === 'above' ? value > limit : value < limit;
}
