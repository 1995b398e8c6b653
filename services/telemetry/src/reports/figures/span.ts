/** In Unix milliseconds; `to` is exclusive. */
export interface Span {
  from: number;
  to: number;
}

export function lengthOf({ from, to }: Span): number {
  return to - from;
}

export function overlapOf(one: Span, other: Span): Span | undefined {
  const [from, to] = [Math.max(one.from, other.from), Math.min(one.to, other.to)];
  return from < to ? { from, to } : undefined;
}

/** The first of the adjoining `buckets` that ends after a moment. */
export function placeOf(buckets: readonly Span[], at: number): number {
  let [low, high] = [0, buckets.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((buckets[middle]?.to ?? Infinity) <= at) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Each of the adjoining `buckets` that a span touches, with how long it is in it. */
export function* partsIn<Bucket extends Span>(
  buckets: readonly Bucket[],
  span: Span,
): Generator<[Bucket, number]> {
  for (let index = placeOf(buckets, span.from); ; index++) {
    const bucket = buckets[index];
    const overlap = bucket && overlapOf(bucket, span);
    if (!overlap) return;
    yield [bucket, lengthOf(overlap)];
  }
}

export function percentOf(part: number, whole: number): number | null {
  return whole > 0 ? (100 * part) / whole : null;
}

export function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, next) => sum + next, 0);
}
