const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

const BUCKETS = [
  1,
  5,
  15,
  30,
  ...[1, 2, 5, 10, 15, 30].map((n) => n * MINUTE),
  ...[1, 2, 3, 6, 12].map((n) => n * HOUR),
];

/** The finest round bucket that shows the period in no more than so many points. */
export function bucketSecondsFor(periodSeconds: number, maxPoints: number): number {
  // The period's ends seldom fall on a bucket's, which costs one point.
  const finest = periodSeconds / (maxPoints - 1);
  return BUCKETS.find((seconds) => seconds >= finest) ?? Math.ceil(finest / DAY) * DAY;
}
