import { useChangeFeed, useUser } from '@valvur/sdk';
import { Logo } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Outlet, useNavigation } from 'react-router';
import { ConnectionBanner } from './ConnectionBanner.tsx';
import { NoCompanyPage } from './NoCompanyPage.tsx';
import styles from './PanelLayout.module.css';
import { PanelMenu } from './PanelMenu.tsx';
import { PhoneBar } from './PhoneBar.tsx';

export function PanelLayout(): ReactNode {
  return useUser()?.company ? <CompanyPanel /> : <NoCompanyPage />;
}

function CompanyPanel(): ReactNode {
  useChangeFeed();
  const isNavigating = useNavigation().state !== 'idle';

  return (
    <div className={styles.layout}>
      <a href="#content" className={styles.skip}>
        <FormattedMessage id="panel.skip" />
      </a>
      <header className={styles.sidebar}>
        <div className={styles.brand}>
          <Logo />
        </div>
        <PanelMenu />
      </header>
      <div className={styles.sheet}>
        <div className={styles.pinned}>
          <PhoneBar />
          <ConnectionBanner />
        </div>
        <main id="content" className={styles.content} aria-busy={isNavigating}>
          <Outlet />
        </main>
      </div>
    </div>
  );
}
