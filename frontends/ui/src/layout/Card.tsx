import type { ReactNode } from 'react';
import styles from './Card.module.css';

/** A surface without padding, for a table, an empty state or content that brings its own. */
export function Card({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.card}>{children}</div>;
}

/** A card for fields, padded and no wider than is easy to read. */
export function FormCard({ children }: { children: ReactNode }): ReactNode {
  return <div className={`${styles.card} ${styles.form}`}>{children}</div>;
}
