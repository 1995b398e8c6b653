import { evaluate } from './evaluate.ts';
import type { Evaluation, Input, Judging, Outcome, Reading, WatchState } from './model.ts';

/** Stored readings as the live evaluator met them: each shows that its gateway is there. */
export function* inputsOf(readings: Reading[]): Generator<Input> {
  for (const [atMicros, value] of readings) {
    yield { type: 'presence', atMicros, online: true, listeningMicros: 0 };
    yield { type: 'reading', atMicros, value, lagMicros: 0, listeningMicros: 0 };
  }
}

/** Runs a rule over the past. */
export function replay(rule: Judging, inputs: Iterable<Input>, untilMicros: number): Evaluation {
  const outcomes: Outcome[] = [];
  let state: WatchState = {};
  function step(input: Input): void {
    const evaluation = evaluate(rule, state, input);
    state = evaluation.state;
    outcomes.push(...evaluation.outcomes);
  }
  for (const input of inputs) step(input);
  step({ type: 'tick', atMicros: untilMicros, listeningMicros: 0 });
  return { state, outcomes };
}
