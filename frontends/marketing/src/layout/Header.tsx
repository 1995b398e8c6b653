import { usePathTo, useVisitor } from '@valvur/sdk';
import { Logo } from '@valvur/ui/logo';
import { Menu } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Link } from 'react-router';
import { Dropdown } from './Dropdown.tsx';
import styles from './Header.module.css';
import { LanguageSelector } from './LanguageSelector.tsx';
import shared from './shared.module.css';
import { SiteLinks } from './SiteLinks.tsx';

export function Header(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const visitor = useVisitor();

  return (
    <header className={styles.header}>
      <nav
        className={`${shared.column} ${styles.bar}`}
        aria-label={intl.formatMessage({ id: 'site.navigation' })}
      >
        <Link to={pathTo('home')} className={styles.home}>
          <Logo />
        </Link>
        <SiteLinks className={`${styles.links} ${styles.wideOnly}`} />
        <div className={styles.tools}>
          <LanguageSelector />
          <Link to={pathTo(visitor ? 'dashboard' : 'login')} className={styles.account}>
            {visitor?.email ?? intl.formatMessage({ id: 'site.login' })}
          </Link>
          <Dropdown
            label={intl.formatMessage({ id: 'site.menu' })}
            face={<Menu />}
            className={styles.narrowOnly}
          >
            <SiteLinks />
          </Dropdown>
        </div>
      </nav>
    </header>
  );
}
