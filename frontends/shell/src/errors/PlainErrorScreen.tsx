import { useLanguage, usePathTo } from '@valvur/sdk';
import { Logo } from '@valvur/ui/logo';
import type { ReactNode } from 'react';
import { intlFor } from '../locale/boot-messages.ts';
import text from './DeadEnd.module.css';
import styles from './PlainErrorScreen.module.css';

/** The last resort. It needs no further download, and its ways out load a fresh document. */
export function PlainErrorScreen(): ReactNode {
  const intl = intlFor(useLanguage());
  const pathTo = usePathTo();
  return (
    <main className={styles.screen}>
      <Logo />
      <div className={text.message} role="alert">
        <h1 className={text.title}>{intl.formatMessage({ id: 'failure.title' })}</h1>
        <p className={text.description}>{intl.formatMessage({ id: 'failure.description' })}</p>
        <div className={text.actions}>
          <button type="button" className={styles.retry} onClick={() => location.reload()}>
            {intl.formatMessage({ id: 'failure.retry' })}
          </button>
          <a className={styles.link} href={pathTo('dashboard')}>
            {intl.formatMessage({ id: 'menu.panel' })}
          </a>
        </div>
      </div>
    </main>
  );
}
