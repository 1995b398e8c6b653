import type { SensorCategoryName } from '@valvur/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Sparkline, type Trend } from '../chart/Sparkline.tsx';
import { CategoryIcon } from './CategoryIcon.tsx';
import styles from './SensorTile.module.css';

interface SensorTileProps {
  to: string;
  name: string;
  category: SensorCategoryName | null;
  /** Only `alarm` has colour; `stale` dims the value. Say why in `badge`. */
  condition: 'normal' | 'alarm' | 'stale';
  badge?: ReactNode;
  age?: ReactNode;
  main: { label: string; value: ReactNode; trend: Trend };
  others: readonly { label: string; value: string }[];
  isSelected?: boolean;
}

export function SensorTile(props: SensorTileProps): ReactNode {
  const { to, name, category, condition, badge, age, main, others, isSelected } = props;
  return (
    <Link to={to} className={styles.tile} data-condition={condition} aria-current={isSelected || undefined}>
      <div className={styles.header}>
        <CategoryIcon category={category} className={styles.icon} />
        <span className={styles.name} title={name}>
          {name}
        </span>
        {badge}
      </div>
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
      {others.length > 0 && (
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
