import type { ReactNode } from 'react';
import styles from './Stack.module.css';

/** Parts under each other, spaced as a page's are. `isNarrow` is a form's width. */
export function Stack({ isNarrow, children }: { isNarrow?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className={styles.stack} data-narrow={isNarrow || undefined}>
      {children}
    </div>
  );
}
