import type { Stretch, Tally } from './holding.ts';
import { lengthOf, partsIn, percentOf, type Span } from './span.ts';

/** ΔH / R for the usual activation energy of 83.144 kJ/mol. */
const ACTIVATION_KELVIN = 10_000;
const ZERO_CELSIUS = 273.15;

export interface Range {
  min: number;
  max: number;
}

/** Time-weighted figures of one span. Each is null if nothing was heard in it. */
export class Statistics implements Span {
  readonly from: number;
  readonly to: number;
  min: number | null = null;
  max: number | null = null;
  heldMs = 0;
  outsideMs = 0;
  private weighted = 0;
  private kinetic = 0;

  constructor({ from, to }: Span) {
    this.from = from;
    this.to = to;
  }

  add(value: number, ms: number, range?: Range): void {
    this.min = Math.min(this.min ?? value, value);
    this.max = Math.max(this.max ?? value, value);
    this.heldMs += ms;
    this.weighted += value * ms;
    if (!range) return;
    if (value < range.min || value > range.max) this.outsideMs += ms;
    this.kinetic += ms * Math.exp(-ACTIVATION_KELVIN / Math.max(value + ZERO_CELSIUS, 0));
  }

  get mean(): number | null {
    return this.heldMs > 0 ? this.weighted / this.heldMs : null;
  }

  /** In °C; only where a range was given. */
  get meanKinetic(): number | null {
    return this.heldMs > 0 ? ACTIVATION_KELVIN / -Math.log(this.kinetic / this.heldMs) - ZERO_CELSIUS : null;
  }

  get gapMs(): number {
    return lengthOf(this) - this.heldMs;
  }

  /** Of the whole span, so a gap never counts as time in range. */
  get inRangePercent(): number | null {
    return percentOf(this.heldMs - this.outsideMs, lengthOf(this));
  }
}

export class BucketTally implements Tally {
  readonly buckets: Statistics[];

  /** `range` is for temperatures. */
  constructor(
    spans: readonly Span[],
    private readonly range?: Range,
  ) {
    this.buckets = spans.map((span) => new Statistics(span));
  }

  held(stretch: Stretch): void {
    for (const [bucket, ms] of partsIn(this.buckets, stretch)) bucket.add(stretch.value, ms, this.range);
  }
}

export class WholeTally extends Statistics implements Tally {
  constructor(
    span: Span,
    private readonly range?: Range,
  ) {
    super(span);
  }

  held(stretch: Stretch): void {
    this.add(stretch.value, lengthOf(stretch), this.range);
  }
}

/** The time in each band. A value that equals a boundary is in the band above it. */
export class BandTally implements Tally {
  readonly bandMs: number[];
  gapMs = 0;

  constructor(private readonly boundaries: readonly number[]) {
    this.bandMs = [0, ...boundaries.map(() => 0)];
  }

  held(stretch: Stretch): void {
    const band = this.boundaries.findLastIndex((boundary) => stretch.value >= boundary) + 1;
    this.bandMs[band] = (this.bandMs[band] ?? 0) + lengthOf(stretch);
  }

  gap(gap: Span): void {
    this.gapMs += lengthOf(gap);
  }
}
