/** By nearest rank, so it is always a value that was measured. */
export function percentileOf(samples: number[], percent: number): number {
  const value = samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1];
  if (value === undefined) throw new Error('Nothing was measured');
  return value;
}

export function medianOf(samples: number[]): number {
  return percentileOf(samples, 50);
}

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}
