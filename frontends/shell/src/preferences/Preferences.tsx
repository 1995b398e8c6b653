import type { ReactNode } from 'react';
import { LanguageMenu } from './LanguageMenu.tsx';
import styles from './Preferences.module.css';
import { ThemeMenu } from './ThemeMenu.tsx';

export function Preferences(): ReactNode {
  return (
    <div className={styles.preferences}>
      <LanguageMenu />
      <ThemeMenu />
    </div>
  );
}
