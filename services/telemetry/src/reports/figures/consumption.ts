import { silenceLimitSeconds } from '@valvur/contracts';
import { lengthOf, partsIn, type Span } from './span.ts';

/** What a counter gained between two readings. */
export interface CounterStep extends Span {
  /** Null across a change of meter, where the step says nothing. */
  used: number | null;
}

export interface Consumed extends Span {
  /** Null if no two readings enclose any of it. */
  used: number | null;
  /** For how long the meter reported on time. The rest of `used` is spread over a gap. */
  measuredMs: number;
}

/** Spreads each step evenly over its time, so that hours, days and months all add up to the same. */
export class Consumption {
  readonly buckets: Consumed[];

  constructor(
    spans: readonly Span[],
    private readonly expectedIntervalSeconds: number,
  ) {
    this.buckets = spans.map(({ from, to }) => ({ from, to, used: null, measuredMs: 0 }));
  }

  take(step: CounterStep): void {
    if (step.used === null) return;
    const isOnTime = lengthOf(step) <= silenceLimitSeconds(this.expectedIntervalSeconds) * 1000;
    for (const [bucket, ms] of partsIn(this.buckets, step)) {
      bucket.used = (bucket.used ?? 0) + (step.used * ms) / lengthOf(step);
      if (isOnTime) bucket.measuredMs += ms;
    }
  }
}

/** Null if all are unknown. Differences of large totals carry the noise of their last digits, so it is rounded. */
export function totalOf(amounts: readonly (number | null)[]): number | null {
  const known = amounts.filter((amount) => amount !== null);
  return known.length > 0 ? Number(known.reduce((sum, next) => sum + next).toFixed(6)) : null;
}
