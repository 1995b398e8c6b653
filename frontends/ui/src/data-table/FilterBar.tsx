import type { ReactNode } from 'react';
import styles from './FilterBar.module.css';

/** The fields above a table: side by side where there is room. */
export function FilterBar({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.bar}>{children}</div>;
}
