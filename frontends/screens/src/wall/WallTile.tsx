import { iconOf } from '@valvur/sdk/sensors';
import { SensorMark, Sparkline } from '@valvur/ui';
import type { CSSProperties, ReactNode } from 'react';
import { useIntl } from 'react-intl';
import type { Tile } from './model/tiles.ts';
import { trendOf } from './model/trend.ts';
import { formatKind, formatValue, type ValueText, valueTextOf } from './model/value-text.ts';
import { TileMarks } from './TileMarks.tsx';
import styles from './WallTile.module.css';

const NO_VALUE: ValueText = { before: '', figure: '—', after: '' };

export function WallTile({ tile, now }: { tile: Tile; now: number }): ReactNode {
  const intl = useIntl();
  const { sensor, trust, alarm, kind, series, others } = tile;
  const hasValue = kind !== undefined && series !== undefined;
  const trend = hasValue ? trendOf(kind, series, sensor.staleAfterSeconds, now) : undefined;

  return (
    <li
      className={styles.cell}
      data-trust={trust}
      data-alarm={alarm && (alarm.acknowledged ? 'acknowledged' : 'firing')}
    >
      <div className={styles.tile}>
        <h2 className={styles.name}>
          <SensorMark type={iconOf(sensor)} />
          <span>{sensor.name}</span>
        </h2>
        <Value text={hasValue ? valueTextOf(intl, kind, series.value) : NO_VALUE} />
        <p className={styles.kinds}>
          {kind !== undefined && <span>{formatKind(intl, kind)}</span>}
          {others.map((other) => (
            <span key={other.kind}>
              {formatKind(intl, other.kind)} <b>{formatValue(intl, other.kind, other.value)}</b>
            </span>
          ))}
        </p>
        <div className={styles.trend}>
          {trend && (
            <div style={{ left: `${trend.before * 100}%`, right: `${trend.after * 100}%` }}>
              <Sparkline trend={trend} />
            </div>
          )}
        </div>
        <TileMarks tile={tile} />
      </div>
    </li>
  );
}

/** A long value is set smaller, never cut: part of a number is a wrong number. */
function Value({ text: { before, figure, after } }: { text: ValueText }): ReactNode {
  const letters = figure.length + (before.length + after.length) / 2;
  return (
    <p className={styles.value} style={{ '--letters': letters } as CSSProperties}>
      <small>{before}</small>
      {figure}
      <small>{after}</small>
    </p>
  );
}
