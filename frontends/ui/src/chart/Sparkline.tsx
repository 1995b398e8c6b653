import type { ReactNode } from 'react';
import { type Point, splitAtGaps } from './points.ts';
import styles from './Sparkline.module.css';

const SIZE = 100;

export interface Trend {
  points: readonly Point[];
  gapMs: number;
  isState: boolean;
  /** The least range of values that the height stands for, so that noise does not look like drama. */
  minSpan: number;
}

/** A short trend without axes. It decorates a value that is given in text. */
export function Sparkline({ trend }: { trend: Trend }): ReactNode {
  return (
    <svg className={styles.sparkline} viewBox={`0 0 ${SIZE} ${SIZE}`} preserveAspectRatio="none" aria-hidden>
      <path d={pathOf(trend)} />
    </svg>
  );
}

function pathOf({ points, gapMs, isState, minSpan }: Trend): string {
  const start = points[0]?.time ?? 0;
  const duration = (points.at(-1)?.time ?? 0) - start;
  if (duration === 0) return '';

  const values = isState ? [0, 1] : points.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const span = Math.max(high - low, minSpan);
  const x = (time: number): string => (((time - start) / duration) * SIZE).toFixed(1);
  const y = (value: number): string => ((0.5 - (value - (low + high) / 2) / span) * SIZE).toFixed(1);

  const segmentTo = ({ time, value }: Point, index: number): string => {
    if (index === 0) return `M${x(time)} ${y(value)}h0`;
    return isState ? `H${x(time)}V${y(value)}` : `L${x(time)} ${y(value)}`;
  };
  return splitAtGaps(points, gapMs)
    .flatMap((run) => run.map(segmentTo))
    .join('');
}
