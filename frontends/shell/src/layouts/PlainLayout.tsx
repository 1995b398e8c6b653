import { Logo } from '@valvur/ui';
import type { ReactNode } from 'react';
import { Preferences } from '../preferences/Preferences.tsx';
import styles from './PlainLayout.module.css';

/** One thing in the middle of the page: signing in, or an error. */
export function PlainLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.layout}>
      <header className={styles.header}>
        <Logo />
        <Preferences />
      </header>
      <main className={styles.main}>{children}</main>
    </div>
  );
}
