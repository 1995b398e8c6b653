import type { ReactNode } from 'react';
import styles from './PlainText.module.css';

/** What somebody wrote, with its lines and indents kept. */
export function PlainText({ children }: { children: string }): ReactNode {
  return <p className={styles.text}>{children}</p>;
}
