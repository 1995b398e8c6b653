import type { Stretch, Tally } from './holding.ts';
import type { Span } from './span.ts';
import type { Range } from './statistics.ts';

export interface Excursion extends Span {
  side: 'above' | 'below';
  peak: number;
  /** With `gap` or `period`, nobody knows from this report how long it really lasted. */
  endedBy: 'reading' | 'gap' | 'period';
}

export class ExcursionTally implements Tally {
  readonly excursions: Excursion[] = [];
  readonly gaps: Span[] = [];
  private open: Excursion | undefined;

  /** `count` hears of each new excursion and gap, and may throw to stop a series that has too many. */
  constructor(
    private readonly range: Range,
    private readonly count: () => void = () => undefined,
  ) {}

  held({ from, to, value }: Stretch): void {
    const side = this.sideOf(value);
    if (this.open?.side !== side) this.close('reading');
    if (!side) return;
    if (!this.open) {
      this.open = { from, to, side, peak: value, endedBy: 'period' };
      this.excursions.push(this.open);
      this.count();
    }
    this.open.to = to;
    this.open.peak = side === 'above' ? Math.max(this.open.peak, value) : Math.min(this.open.peak, value);
  }

  gap(gap: Span): void {
    this.close('gap');
    this.gaps.push(gap);
    this.count();
  }

  private sideOf(value: number): Excursion['side'] | undefined {
    if (value > this.range.max) return 'above';
    return value < this.range.min ? 'below' : undefined;
  }

  private close(endedBy: Excursion['endedBy']): void {
    if (this.open) this.open.endedBy = endedBy;
    this.open = undefined;
  }
}
