import type { ReactNode } from 'react';
import styles from './FilterBar.module.css';

interface FilterBarProps {
  children: ReactNode;
  /** Lines the fields up in equal columns, for more than fit in one row. */
  isGrid?: boolean;
}

/** The fields above a table: side by side where there is room. */
export function FilterBar({ children, isGrid }: FilterBarProps): ReactNode {
  return (
    <div className={styles.bar} data-grid={isGrid || undefined}>
      {children}
    </div>
  );
}
