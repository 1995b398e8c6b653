import { noise } from './noise.ts';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** Early afternoon in the sample sites' zones. */
const DAILY_PEAK_MS = 11 * HOUR_MS;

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
  /** Replaces the live pace of incidents, which is quick so that a visitor sees one. */
  readonly severity?: number;
}

/** A quantity that cycles round its usual value, as a thermostat makes it, with a little sensor noise. */
export interface Cycle {
  readonly around: number;
  readonly swing: number;
  readonly minutes: number;
  /** Added in the afternoon, and taken away at night. */
  readonly daily?: number;
  /** Added at the height of an incident. */
  readonly inIncident?: number;
}

/** Outside an incident, stays within `around` ± (1.1 × `swing` + `daily`). */
export function valueOf(
  moment: Moment,
  { around, swing, minutes, daily = 0, inIncident = 0 }: Cycle,
): number {
  const { seed, at } = moment;
  const phase = at / (minutes * MINUTE_MS) + noise(seed, minutes);
  const jitter = (noise(seed, minutes, at) - 0.5) / 5;
  const cycling = swing * (Math.sin(2 * Math.PI * phase) + jitter);
  return around + cycling + daily * daytimeOf(moment) + inIncident * severityOf(moment);
}

/** From -1 in the small hours to 1 in the early afternoon. */
export function daytimeOf({ at }: Moment): number {
  return Math.cos((2 * Math.PI * (at - DAILY_PEAK_MS)) / DAY_MS);
}

/** True for that share of the time, in spells of that length. */
export function isInSpell({ seed, at }: Moment, share: number, minutes: number): boolean {
  return noise(seed, minutes, Math.floor(at / (minutes * MINUTE_MS))) < share;
}

/** 0 when all is well. During an incident it rises smoothly to 1 and falls back. */
export function severityOf({ seed, at, severity }: Moment): number {
  if (severity !== undefined) return severity;
  const window = Math.floor(at / INCIDENT_WINDOW_MS);
  if (noise(seed, INCIDENT_KEY, window) >= INCIDENT_CHANCE) return 0;

  const delay = noise(seed, INCIDENT_KEY, window, 1) * (INCIDENT_WINDOW_MS - INCIDENT_LENGTH_MS);
  const progress = (at - window * INCIDENT_WINDOW_MS - delay) / INCIDENT_LENGTH_MS;
  return progress > 0 && progress < 1 ? Math.sin(Math.PI * progress) : 0;
}

export function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}
