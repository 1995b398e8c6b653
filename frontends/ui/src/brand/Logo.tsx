import type { ReactNode } from 'react';
import styles from './Logo.module.css';

const PRODUCT_NAME = 'Valvur';

/** A V that holds a watchman's lamp. */
export function Logo(): ReactNode {
  return (
    <span className={styles.logo}>
      <svg viewBox="0 0 32 32" className={styles.mark} aria-hidden>
        <rect width="32" height="32" rx="8" className={styles.plate} />
        <path d="M8 11.5 16 24.5 24 11.5" className={styles.letter} />
        <circle cx="16" cy="10.5" r="2.75" className={styles.lamp} />
      </svg>
      {PRODUCT_NAME}
    </span>
  );
}
