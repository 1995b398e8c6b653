import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import styles from './Skeleton.module.css';

/** Holds the place of what is loading. */
export function Skeleton({ height = '12rem' }: { height?: string }): ReactNode {
  const label = useIntl().formatMessage({ id: 'ui.loading' });
  return <output className={styles.skeleton} style={{ height }} aria-label={label} />;
}
