import type { Sensor } from '@valvur/contracts';
import { CellDetail, Sparkline } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useReadingFormat } from '../readings/reading-format.ts';
import type { SensorSummary } from '../sensors/sensor-summary.ts';
import { useTrend } from '../sensors/useTrend.ts';
import styles from './SensorList.module.css';

export function LatestReading({ sensor, summary }: { sensor: Sensor; summary: SensorSummary }): ReactNode {
  const { status, isCurrent, kind, pointsOf, valueOf } = summary;
  const format = useReadingFormat();
  const trend = useTrend(sensor, kind, pointsOf(kind));
  return (
    <div
      className={styles.reading}
      data-alarm={status === 'alarm' || undefined}
      data-stale={!isCurrent || undefined}
    >
      <div className={styles.trend}>
        <Sparkline trend={trend} />
      </div>
      <div className={styles.value}>
        {format.value(kind, valueOf(kind))}
        <CellDetail>{format.label(kind)}</CellDetail>
      </div>
    </div>
  );
}
