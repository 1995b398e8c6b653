/** Tabs refresh without a lock, so for this long an older token is a race, not a theft. */
const REUSE_INTERVAL_MS = 10_000;

export interface Presented {
  /** Of the token presented. */
  generation: number;
  /** Of the session's newest token. */
  currentGeneration: number;
  msSinceRefresh: number;
  idleLimitMs: number;
}

export type Verdict = 'rotate' | 'repeat-current' | 'reused' | 'expired';

export function judgeRefresh({
  generation,
  currentGeneration,
  msSinceRefresh,
  idleLimitMs,
}: Presented): Verdict {
  if (msSinceRefresh >= idleLimitMs) return 'expired';
  if (generation >= currentGeneration) return 'rotate';
  // The reply that carried the current token may have been lost.
  if (generation === currentGeneration - 1) return 'repeat-current';
  return msSinceRefresh < REUSE_INTERVAL_MS ? 'repeat-current' : 'reused';
}
