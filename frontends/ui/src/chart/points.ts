export interface Point {
  /** Unix milliseconds. */
  time: number;
  value: number;
  /** If it stands for several readings: the lowest and the highest of them. */
  range?: readonly [min: number, max: number];
}

/** Unix milliseconds. */
export interface TimeSpan {
  from: number;
  to: number;
}

/** Splits a series, oldest first, wherever two neighbours are more than `gapMs` apart. */
export function splitAtGaps(points: readonly Point[], gapMs: number): Point[][] {
  const runs: Point[][] = [];
  let run: Point[] = [];
  for (const point of points) {
    const previous = run.at(-1);
    if (!previous || point.time - previous.time > gapMs) {
      run = [];
      runs.push(run);
    }
    run.push(point);
  }
  return runs;
}
