import { usePathTo } from '@valvur/sdk';
import { Bell, LayoutGrid, Router, Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { NavLink } from 'react-router';
import { Preferences } from '../preferences/Preferences.tsx';
import { Account } from './Account.tsx';
import { AlarmCount } from './AlarmCount.tsx';
import styles from './PanelMenu.module.css';

const ENTRIES = [
  { page: 'dashboard', icon: LayoutGrid },
  { page: 'gateways', icon: Router },
  { page: 'rules', icon: Workflow },
  { page: 'alarms', icon: Bell },
] as const;

export function PanelMenu({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();

  return (
    <>
      <nav className={styles.entries} aria-label={intl.formatMessage({ id: 'menu.label' })}>
        {ENTRIES.map(({ page, icon: Icon }) => (
          <NavLink
            key={page}
            to={pathTo(page)}
            end={page === 'dashboard'}
            className={styles.entry}
            onClick={onNavigate}
          >
            <Icon />
            <span className={styles.label}>
              <FormattedMessage id={`menu.${page}`} />
            </span>
            {page === 'alarms' && <AlarmCount />}
          </NavLink>
        ))}
      </nav>
      <div className={styles.footer}>
        <Preferences />
        <Account />
      </div>
    </>
  );
}
