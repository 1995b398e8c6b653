import { usePathTo } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Link, matchPath, useLocation } from 'react-router';
import { Preferences } from '../preferences/Preferences.tsx';
import { Account } from './Account.tsx';
import { AlarmCount } from './AlarmCount.tsx';
import type { Menu, MenuEntry } from './menus.ts';
import styles from './PanelMenu.module.css';

export function PanelMenu({ menu, onNavigate }: { menu: Menu; onNavigate?: () => void }): ReactNode {
  const intl = useIntl();
  const links = (entries: MenuEntry[]): ReactNode =>
    entries.map((entry) => <MenuLink key={entry.page} entry={entry} onNavigate={onNavigate} />);

  return (
    <>
      <nav className={styles.menu} aria-label={intl.formatMessage({ id: 'menu.label' })}>
        {menu.groups.map((entries) => (
          <div key={entries[0]?.page} className={styles.group}>
            {links(entries)}
          </div>
        ))}
        <div className={styles.last}>{links(menu.last)}</div>
      </nav>
      <div className={styles.footer}>
        <Preferences />
        <Account />
      </div>
    </>
  );
}

function MenuLink({ entry, onNavigate }: { entry: MenuEntry; onNavigate?: () => void }): ReactNode {
  const pathTo = usePathTo();
  const { pathname } = useLocation();
  const { page, alsoFor = [], label, icon: Icon } = entry;
  const isCurrent = [page, ...alsoFor].some((each) =>
    matchPath({ path: pathTo(each), end: each === 'dashboard' }, pathname),
  );
  return (
    <Link
      to={pathTo(page)}
      aria-current={isCurrent ? 'page' : undefined}
      className={styles.entry}
      onClick={onNavigate}
    >
      <Icon />
      <span className={styles.label}>
        <FormattedMessage id={label} />
      </span>
      {page === 'alarms' && <AlarmCount />}
    </Link>
  );
}
