import { type Evaluation, type Flapping, type HeldEnd, type Input, type Outcome, SECOND } from './model.ts';

/** So many alarms within the window show a loose contact or a flood, not so many events. */
const MOST_ALARMS = 10;
const WINDOW = 60 * SECOND;

export function isFlapping(flapping: Flapping | undefined): boolean {
  return (flapping?.alarms ?? 0) >= MOST_ALARMS;
}

/** The first tick that lets the end stand which is being held back. */
export function settlesAt({ held }: Flapping): number | undefined {
  return held && held.arrivalMicros + WINDOW;
}

/**
 * Keeps a flapping watch's alarm open until it has been clear for a whole window, and then ends it at the time
 * that it cleared. Otherwise one sensor could raise 25 alarms a second, and every company's would queue behind them.
 */
export function dampFlapping(evaluation: Evaluation, input: Input): Evaluation {
  const { state } = evaluation;
  if (evaluation.outcomes.length === 0 && !state.flapping?.held) return evaluation;

  // A device's clock may be behind the ticks', so each is compared only with itself.
  const arrivalMicros = input.atMicros + (input.type === 'reading' ? input.lagMicros : 0);
  const outcomes: Outcome[] = [];
  let { flapping } = state;
  function settleIf(isCalm: (held: HeldEnd) => boolean): void {
    if (!flapping?.held || !isCalm(flapping.held)) return;
    outcomes.push(flapping.held.end);
    flapping = undefined;
  }

  for (const outcome of evaluation.outcomes) {
    settleIf(({ end }) => outcome.atMicros >= end.atMicros + WINDOW);
    if (flapping && isFlapping(flapping)) {
      if (outcome.type === 'fire') flapping = { ...flapping, held: undefined };
      if (outcome.type === 'resolve') flapping = { ...flapping, held: { end: outcome, arrivalMicros } };
    } else {
      outcomes.push(outcome);
      if (outcome.type === 'fire') flapping = counted(flapping, outcome.atMicros);
    }
  }
  settleIf((held) => arrivalMicros >= held.arrivalMicros + WINDOW);
  return { state: flapping === state.flapping ? state : { ...state, flapping }, outcomes };
}

function counted(flapping: Flapping | undefined, atMicros: number): Flapping {
  if (!flapping || atMicros - flapping.sinceMicros > WINDOW) return { sinceMicros: atMicros, alarms: 1 };
  return { ...flapping, alarms: flapping.alarms + 1 };
}
