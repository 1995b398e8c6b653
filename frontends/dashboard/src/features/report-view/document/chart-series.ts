import type { CellFormat, LineBlock } from '@valvur/contracts';
import type { Limit, Point } from '@valvur/ui';

type BlockPoints = LineBlock['series'][number]['points'];

/** A day of 25 hours is still the next point; a missing point doubles the distance. */
const GAP_IN_SPACINGS = 1.5;

export function knownPointsOf(points: BlockPoints): Point[] {
  return points.flatMap(({ at, mean, min, max }) =>
    mean === null ? [] : { time: at, value: mean, range: [min ?? mean, max ?? mean] as const },
  );
}

/** The distance between two known points that means that one is missing. */
export function gapMsOf({ series }: Pick<LineBlock, 'series'>): number {
  const [first, second] = series.find(({ points }) => points.length > 1)?.points ?? [];
  return first && second ? (second.at - first.at) * GAP_IN_SPACINGS : 0;
}

/** Two limits are a range, with trouble outside it. */
export function limitsOf(values: readonly number[], formatValue: (value: number) => string): Limit[] {
  const sides = values.length === 2 ? (['below', 'above'] as const) : [];
  return values
    .toSorted((a, b) => a - b)
    .map((value, index) => ({ value, label: formatValue(value), side: sides[index] }));
}

/** The smallest difference that the format shows. */
export function resolutionOf(format: CellFormat): number | undefined {
  return format.type === 'number' ? 10 ** -format.decimals : undefined;
}

export function inGroupsOf<Item>(size: number, items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
