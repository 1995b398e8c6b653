import type { Condition } from '@valvur/contracts';
import { dampFlapping, settlesAt } from './flapping.ts';
import type { Due, Evaluation, Input, Judging, Outcome, WatchState } from './model.ts';
import { dueOfSilence, hear } from './silence.ts';
import { dueOfBreach, takeReading } from './values.ts';

/**
 * One step of a rule, live or in a back-test. What came due before the input fires first, at the moment that
 * it came due, so the outcome does not depend on how often ticks come, or on whether they came at all.
 */
export function evaluate(rule: Judging, before: WatchState, input: Input): Evaluation {
  if (input.type === 'reading' && input.atMicros <= (before.seededMicros ?? -Infinity))
    return { state: before, outcomes: [] };

  const outcomes: Outcome[] = [];
  let state = before;
  function fireIfDue(): void {
    const due = dueOf(rule, state, input.listeningMicros);
    if (!due || input.atMicros < (input.type === 'reading' ? due.fire.atMicros : due.wakeMicros)) return;
    const { atMicros: sinceMicros, value, evidence, isGatewayDead } = due.fire;
    outcomes.push(due.fire);
    state = {
      ...state,
      breach: undefined,
      firing: { sinceMicros, value, evidenceCount: evidence.length, isGatewayDead },
    };
  }

  fireIfDue();
  const taken = isAboutSilence(rule.condition) ? hear(rule, state, input) : takeReading(rule, state, input);
  outcomes.push(...taken.outcomes);
  if (taken.state !== state) {
    state = taken.state;
    fireIfDue();
  }
  return dampFlapping({ state, outcomes }, input);
}

/** No tick before this can change the state. */
export function wakeOf(rule: Judging, state: WatchState, listeningMicros: number): number | null {
  const firingMicros = dueOf(rule, state, listeningMicros)?.wakeMicros;
  const settlingMicros = state.flapping && settlesAt(state.flapping);
  if (settlingMicros === undefined) return firingMicros ?? null;
  return Math.min(settlingMicros, firingMicros ?? Infinity);
}

function dueOf(rule: Judging, state: WatchState, listeningMicros: number): Due | undefined {
  if (state.firing) return undefined;
  if (isAboutSilence(rule.condition)) return dueOfSilence(rule, state, listeningMicros);
  return state.breach && dueOfBreach(rule, state.breach);
}

/** These follow the gateway's presence too. */
export function isAboutSilence({ type }: Condition): boolean {
  return type === 'no_data' || type === 'offline';
}
