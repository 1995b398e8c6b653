import { type Evaluation, type Flapping, type Outcome, SECOND } from './model.ts';

/** So many alarms within the window show a loose contact or a flood, not so many events. */
const MOST_ALARMS = 10;
const WINDOW = 60 * SECOND;

/** When the end that is being held back will stand. */
export function settlesAt({ heldEnd }: Flapping): number | undefined {
  return heldEnd && heldEnd.atMicros + WINDOW;
}

/**
 * Keeps a flapping watch's alarm open until it has been clear for a whole window, and then ends it at the time
 * that it cleared. Otherwise one sensor could raise 25 alarms a second, and every company's would queue behind them.
 */
export function dampFlapping(evaluation: Evaluation, nowMicros: number): Evaluation {
  const { state } = evaluation;
  if (evaluation.outcomes.length === 0 && !state.flapping?.heldEnd) return evaluation;

  const outcomes: Outcome[] = [];
  let { flapping } = state;
  function settleBy(atMicros: number): void {
    if (!flapping?.heldEnd || atMicros < (settlesAt(flapping) ?? Infinity)) return;
    outcomes.push(flapping.heldEnd);
    flapping = undefined;
  }

  for (const outcome of evaluation.outcomes) {
    settleBy(outcome.atMicros);
    if (flapping && flapping.alarms >= MOST_ALARMS) {
      if (outcome.type === 'fire') flapping = { ...flapping, heldEnd: undefined };
      if (outcome.type === 'resolve') flapping = { ...flapping, heldEnd: outcome };
    } else {
      outcomes.push(outcome);
      if (outcome.type === 'fire') flapping = counted(flapping, outcome.atMicros);
    }
  }
  settleBy(nowMicros);
  return { state: flapping === state.flapping ? state : { ...state, flapping }, outcomes };
}

function counted(flapping: Flapping | undefined, atMicros: number): Flapping {
  if (!flapping || atMicros - flapping.sinceMicros > WINDOW) return { sinceMicros: atMicros, alarms: 1 };
  return { ...flapping, alarms: flapping.alarms + 1 };
}
