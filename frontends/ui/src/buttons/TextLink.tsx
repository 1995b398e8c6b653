import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './TextLink.module.css';

/** A thing's name that leads to its page. */
export function TextLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Link to={to} className={styles.link}>
      {children}
    </Link>
  );
}
