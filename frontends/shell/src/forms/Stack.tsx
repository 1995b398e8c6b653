import type { ReactNode } from 'react';
import styles from './Stack.module.css';

/** Paragraphs, forms and buttons, one below the other. */
export function Stack({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.stack}>{children}</div>;
}
