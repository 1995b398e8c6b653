import type { Language } from '@valvur/contracts';
import { usePathTo, useVisitor } from '@valvur/sdk';
import { Logo } from '@valvur/ui/logo';
import { Menu } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Link } from 'react-router';
import { useHasAnalytics } from '../analytics/configured-tag.ts';
import { Dropdown } from './Dropdown.tsx';
import styles from './Header.module.css';
import { LanguageSelector } from './LanguageSelector.tsx';
import shared from './shared.module.css';
import { MAIN_PAGES, SiteLinks } from './SiteLinks.tsx';

export function Header({ paths }: { paths?: Record<Language, string> }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const visitor = useVisitor();
  // A new document leaves the analytics tag behind, so that it never sees the panel.
  const leavesDocument = useHasAnalytics();

  return (
    <header className={styles.header}>
      <nav
        className={`${shared.column} ${styles.bar}`}
        aria-label={intl.formatMessage({ id: 'site.navigation' })}
      >
        <Link to={pathTo('home')} className={styles.home}>
          <Logo />
        </Link>
        <SiteLinks pages={MAIN_PAGES} className={`${styles.links} ${styles.wideOnly}`} />
        <div className={styles.tools}>
          <LanguageSelector paths={paths} />
          <Link
            to={pathTo(visitor ? 'dashboard' : 'login')}
            reloadDocument={leavesDocument}
            className={styles.account}
          >
            {visitor?.email ?? intl.formatMessage({ id: 'site.login' })}
          </Link>
          <Dropdown
            label={intl.formatMessage({ id: 'site.menu' })}
            face={<Menu />}
            className={styles.narrowOnly}
          >
            <SiteLinks pages={MAIN_PAGES} />
          </Dropdown>
        </div>
      </nav>
    </header>
  );
}
