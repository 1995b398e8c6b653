import { silenceLimitSeconds } from '@valvur/contracts';
import { overlapOf, type Span } from './span.ts';

/** A time for which one reading stands. */
export interface Stretch extends Span {
  value: number;
}

/** Works something out from a series, in one pass. It is given the whole period in order, as stretches and gaps. */
export interface Tally {
  held: (stretch: Stretch) => void;
  gap?: (gap: Span) => void;
}

/**
 * Turns readings into time. A reading stands until the next, unless that is over the silence limit away:
 * then it stands for one expected interval, and the rest is a gap. Nothing is filled in.
 */
export class Holding {
  private last: { at: number; value: number } | undefined;
  private toldUntil: number;

  constructor(
    private readonly period: Span,
    private readonly expectedIntervalSeconds: number,
    private readonly tallies: readonly Tally[],
  ) {
    this.toldUntil = period.from;
  }

  /** In order, from the last before the period to the first after it. */
  take(at: number, value: number): void {
    this.standUntil(at);
    this.last = { at, value };
  }

  end(now: number): void {
    this.standUntil(now);
    this.gapUntil(this.period.to);
  }

  private standUntil(next: number): void {
    if (!this.last) return;
    const { at, value } = this.last;
    const isInTime = next - at <= silenceLimitSeconds(this.expectedIntervalSeconds) * 1000;
    const held = overlapOf(this.period, {
      from: at,
      to: isInTime ? next : at + this.expectedIntervalSeconds * 1000,
    });
    if (!held) return;
    this.gapUntil(held.from);
    const stretch = { from: held.from, to: held.to, value };
    for (const tally of this.tallies) tally.held(stretch);
    this.toldUntil = held.to;
  }

  private gapUntil(to: number): void {
    if (to <= this.toldUntil) return;
    for (const tally of this.tallies) tally.gap?.({ from: this.toldUntil, to });
    this.toldUntil = to;
  }
}
