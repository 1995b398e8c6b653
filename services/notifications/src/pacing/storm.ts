import { SEVERITIES, type Severity } from '@valvur/contracts';

/** How long alarms are gathered. The first is short, since a second alarm is seldom a storm. */
const GATHERING_SECONDS = [5, 30, 120, 300];

export const LONGEST_GATHERING_MS = Math.max(...GATHERING_SECONDS) * 1000;

/** A digest of this many shows that the storm goes on. */
const STORMY_COUNT = 2;

/** What one address has lately been sent. */
export interface Storm {
  digestAtMs: number;
  /** Counts the digests of this storm. */
  round: number;
  held: number;
  /** The most severe so far, as its place in `SEVERITIES`. */
  worst: number;
}

export interface Paced {
  storm: Storm;
  /** If so, until `storm.digestAtMs`. */
  isHeld: boolean;
}

/** The first alarm goes at once, and so does one that is more severe than any since. The rest wait for a digest. */
export function pace(before: Storm | undefined, severity: Severity, nowMs: number): Paced {
  const rank = SEVERITIES.indexOf(severity);
  const storm = before && stormAt(before, nowMs);
  if (!storm)
    return { storm: { digestAtMs: nowMs + gatheringMs(0), round: 0, held: 0, worst: rank }, isHeld: false };
  if (rank > storm.worst) return { storm: { ...storm, worst: rank }, isHeld: false };
  return { storm: { ...storm, held: storm.held + 1 }, isHeld: true };
}

function stormAt(storm: Storm, nowMs: number): Storm | undefined {
  if (nowMs < storm.digestAtMs) return storm;
  const round = storm.round + 1;
  const digestAtMs = storm.digestAtMs + gatheringMs(round);
  return storm.held >= STORMY_COUNT && nowMs < digestAtMs
    ? { ...storm, round, digestAtMs, held: 0 }
    : undefined;
}

function gatheringMs(round: number): number {
  return Math.min((GATHERING_SECONDS[round] ?? Infinity) * 1000, LONGEST_GATHERING_MS);
}
