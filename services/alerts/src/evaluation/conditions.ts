import type { Condition } from '@valvur/contracts';
import { type Reading, SECOND, type WatchState } from './model.ts';

/** `near` is within the hysteresis: it starts no alarm and ends none. `unknown` changes nothing at all. */
export type Finding = 'breached' | 'near' | 'clear' | 'unknown';

/** A rate is judged on so many slices of its period, however often the sensor reports. */
const RATE_SLICES = 60;

/** The conditions that one value decides by itself. */
export function findingOf(condition: Condition, hysteresis: number, value: number): Finding {
  const beyond = (excess: number): Finding => {
    if (excess > 0) return 'breached';
    return withoutNoise(excess + hysteresis) > 0 ? 'near' : 'clear';
  };
  switch (condition.type) {
    case 'above':
      return beyond(value - condition.value);
    case 'below':
      return beyond(condition.value - value);
    case 'outside':
      return beyond(Math.max(condition.min - value, value - condition.max));
    case 'inside':
      return reaching(Math.min(value - condition.min, condition.max - value), hysteresis);
    case 'equal':
    case 'state':
      return value === condition.value ? 'breached' : 'clear';
    case 'not_equal':
      return value === condition.value ? 'clear' : 'breached';
    default:
      return 'unknown';
  }
}

/** Also those that remember earlier readings, in the state that it returns. */
export function judge(
  condition: Condition,
  hysteresis: number,
  state: WatchState,
  [atMicros, value]: Reading,
): [Finding, WatchState] {
  if (condition.type === 'stuck') {
    if (state.steady?.[1] !== value) return ['clear', { ...state, steady: [atMicros, value] }];
    return [atMicros - state.steady[0] >= condition.seconds * SECOND ? 'breached' : 'clear', state];
  }
  if (condition.type !== 'rate') return [findingOf(condition, hysteresis, value), state];

  const period = condition.seconds * SECOND;
  const earlier = (state.recent ?? []).filter(([lastMicros]) => atMicros - lastMicros <= period);
  const next = { ...state, recent: withReading(earlier, [atMicros, value], period / RATE_SLICES) };
  const last = state.recent?.at(-1);
  if (!last) return ['unknown', next];

  // A sensor that reports more seldom than the period is judged by its average since its last reading.
  const [compared, share] = earlier.length > 0 ? [earlier, 1] : [[last], period / (atMicros - last[0])];
  const rising = (value - Math.min(...compared.map(([, min]) => min))) * share;
  const falling = (Math.max(...compared.map(([, , max]) => max)) - value) * share;
  const change = { rising, falling, either: Math.max(rising, falling) }[condition.direction];
  return [reaching(withoutNoise(change - condition.change), hysteresis), next];
}

/** For a limit that is itself in breach. */
function reaching(excess: number, hysteresis: number): Finding {
  if (excess >= 0) return 'breached';
  return withoutNoise(excess + hysteresis) > 0 ? 'near' : 'clear';
}

function withReading(
  recent: NonNullable<WatchState['recent']>,
  [atMicros, value]: Reading,
  slice: number,
): WatchState['recent'] {
  const last = recent.at(-1);
  if (!last || Math.floor(last[0] / slice) !== Math.floor(atMicros / slice))
    return [...recent, [atMicros, value, value]];
  return recent.with(-1, [atMicros, Math.min(last[1], value), Math.max(last[2], value)]);
}

/** Or 7.7 would not be 0.3 below 8. */
function withoutNoise(difference: number): number {
  return Math.round(difference * 1e9) / 1e9;
}
