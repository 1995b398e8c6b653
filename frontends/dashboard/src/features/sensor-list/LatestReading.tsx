import { CellDetail, Sparkline } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useReadingFormat } from '../readings/reading-format.ts';
import type { SensorSummary } from '../sensors/sensor-summary.ts';
import styles from './SensorList.module.css';

export function LatestReading({ summary }: { summary: SensorSummary }): ReactNode {
  const { status, kind, last, trend } = summary;
  const format = useReadingFormat();
  return (
    <div className={styles.reading} data-status={status}>
      <div className={styles.trend}>
        <Sparkline trend={trend} />
      </div>
      <div className={styles.value}>
        {format.value(kind, last?.value)}
        <CellDetail>{format.label(kind)}</CellDetail>
      </div>
    </div>
  );
}
