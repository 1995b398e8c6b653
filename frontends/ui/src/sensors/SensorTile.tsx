import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Sparkline, type Trend } from '../chart/Sparkline.tsx';
import type { SensorType } from './SensorIcon.tsx';
import { SensorMark } from './SensorMark.tsx';
import styles from './SensorTile.module.css';

interface SensorTileProps {
  to: string;
  name: string;
  /** Where it is, among sensors of several gateways. */
  place?: string;
  icon: SensorType | undefined;
  /** Only `alarm` has colour; `stale` dims the value. Say why in `badge`. */
  condition: 'normal' | 'alarm' | 'stale';
  badge?: ReactNode;
  age?: ReactNode;
  main: { label: string; value: ReactNode; trend: Trend };
  others: readonly { label: string; value: string }[];
  /** Something that the sensor needs from the reader, in place of `others`. */
  request?: string;
}

export function SensorTile(props: SensorTileProps): ReactNode {
  const { to, name, place, icon, condition, badge, age, main, others, request } = props;
  return (
    <Link to={to} className={styles.tile} data-condition={condition}>
      <div className={styles.header}>
        <SensorMark type={icon} className={styles.icon} />
        <span className={styles.name} title={name}>
          {name}
        </span>
        {badge}
      </div>
      {place && <div className={styles.place}>{place}</div>}
      <div className={styles.body}>
        <div className={styles.value}>{main.value}</div>
        <div className={styles.trend}>
          <Sparkline trend={main.trend} />
        </div>
      </div>
      <div className={styles.caption}>
        <span>{main.label}</span>
        {age}
      </div>
      {request && <p className={styles.request}>{request}</p>}
      {!request && others.length > 0 && (
        <dl className={styles.others}>
          {others.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </Link>
  );
}

export function TileGrid({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.grid}>{children}</div>;
}
