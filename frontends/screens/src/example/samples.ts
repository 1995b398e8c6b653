import type { Trend } from '@valvur/ui';

const STEP_MS = 60_000;

/** Invented readings, oldest first. None comes from a sensor. */
export const SAMPLES = {
  fridge: [4.1, 4.3, 4.6, 4.4, 4, 3.8, 4, 4.4, 4.5, 4.2],
  serverRoom: [22.4, 22.5, 22.4, 23, 24.2, 25.9, 27.3, 28.8, 30.1, 31.4],
  archive: [47, 47, 48, 49, 48, 47, 46, 46, 47, 48],
  greenhouse: [24.8, 25, 25.4, 25.9, 26.1, 26.4, 26.2, 26.3, 26.5, 26.4],
  loadingDoor: [0, 0, 1, 1, 0, 0, 0, 1, 0, 0],
  boilerRoom: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
} as const;

export type SampleId = keyof typeof SAMPLES;

export function latestOf(id: SampleId): number {
  return SAMPLES[id][9];
}

export function trendOf(id: SampleId, { isState }: { isState: boolean }): Trend {
  const points = SAMPLES[id].map((value, index) => ({ time: index * STEP_MS, value }));
  return { points, gapMs: STEP_MS, isState, minSpan: isState ? 1 : 4 };
}
