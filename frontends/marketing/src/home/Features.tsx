import { Activity, BellRing, Cable, Cloud, LayoutGrid, Radar } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { HomeSection } from './HomeSection.tsx';
import styles from './sections.module.css';

const FEATURES = [
  ['connections', Cable],
  ['sensors', Radar],
  ['alarms', BellRing],
  ['monitoring', Activity],
  ['tracking', LayoutGrid],
  ['cloud', Cloud],
] as const;

export function Features(): ReactNode {
  return (
    <HomeSection id="features">
      <ul className={styles.features}>
        {FEATURES.map(([feature, Icon]) => (
          <li key={feature}>
            <span className={styles.emblem}>
              <Icon />
            </span>
            <h3>
              <FormattedMessage id={`feature.${feature}.name`} />
            </h3>
            <p>
              <FormattedMessage id={`feature.${feature}.text`} />
            </p>
          </li>
        ))}
      </ul>
    </HomeSection>
  );
}
