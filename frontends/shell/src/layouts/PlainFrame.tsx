import { usePathTo } from '@valvur/sdk';
import { Logo } from '@valvur/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Preferences } from '../preferences/Preferences.tsx';
import styles from './PlainFrame.module.css';

interface PlainFrameProps {
  /** `centered` is for one thing in the middle of the page, such as a form or a refusal. */
  arrangement: 'centered' | 'wide';
  children: ReactNode;
}

/** A page without a menu. */
export function PlainFrame({ arrangement, children }: PlainFrameProps): ReactNode {
  const pathTo = usePathTo();
  return (
    <div className={styles.frame} data-arrangement={arrangement}>
      <header className={styles.header}>
        <Link to={pathTo('home')} className={styles.home}>
          <Logo />
        </Link>
        <Preferences />
      </header>
      <main className={styles.main}>{children}</main>
    </div>
  );
}
