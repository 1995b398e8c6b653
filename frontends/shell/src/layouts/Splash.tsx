import { Logo } from '@valvur/ui/logo';
import type { ReactNode } from 'react';
import styles from './Splash.module.css';

export function Splash(): ReactNode {
  return (
    <div className={styles.splash} aria-busy>
      <Logo />
    </div>
  );
}
