import { noise } from './noise.ts';

const MINUTE_MS = 60_000;

/** Each window has at most one incident. */
const INCIDENT_WINDOW_MS = 20 * MINUTE_MS;
const INCIDENT_CHANCE = 0.5;
const INCIDENT_LENGTH_MS = 3 * MINUTE_MS;
const INCIDENT_KEY = -1;

/** One gateway at one time. Every simulated value is a function of this alone. */
export interface Moment {
  readonly seed: number;
  /** Milliseconds since the epoch. */
  readonly at: number;
}

/** A quantity that cycles round its usual value, as a thermostat makes it, with a little sensor noise. */
export interface Cycle {
  readonly around: number;
  readonly swing: number;
  readonly minutes: number;
  /** Added at the height of an incident. */
  readonly inIncident?: number;
}

/** Outside an incident, stays within `around` ± 1.1 × `swing`. */
export function valueOf(moment: Moment, { around, swing, minutes, inIncident = 0 }: Cycle): number {
  const { seed, at } = moment;
  const phase = at / (minutes * MINUTE_MS) + noise(seed, minutes);
  const jitter = (noise(seed, minutes, at) - 0.5) / 5;
  return around + swing * (Math.sin(2 * Math.PI * phase) + jitter) + inIncident * severityOf(moment);
}

/** 0 when all is well. During an incident it rises smoothly to 1 and falls back. */
export function severityOf({ seed, at }: Moment): number {
  const window = Math.floor(at / INCIDENT_WINDOW_MS);
  if (noise(seed, INCIDENT_KEY, window) >= INCIDENT_CHANCE) return 0;

  const delay = noise(seed, INCIDENT_KEY, window, 1) * (INCIDENT_WINDOW_MS - INCIDENT_LENGTH_MS);
  const progress = (at - window * INCIDENT_WINDOW_MS - delay) / INCIDENT_LENGTH_MS;
  return progress > 0 && progress < 1 ? Math.sin(Math.PI * progress) : 0;
}

export function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}
