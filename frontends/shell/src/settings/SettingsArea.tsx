import { type Permission, permissionsOf } from '@valvur/contracts';
import { findPage, useCompany, usePathTo } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { NavLink, Outlet, useLocation } from 'react-router';
import styles from './SettingsArea.module.css';

const PAGES = [
  { page: 'settings', needs: undefined },
  { page: 'company', needs: 'company:write' },
  { page: 'sites', needs: 'sites:read' },
  { page: 'members', needs: 'members:manage' },
  { page: 'apiKeys', needs: 'api-keys:manage' },
  { page: 'singleSignOn', needs: 'sso:manage' },
  { page: 'audit', needs: 'audit:read' },
] as const satisfies { page: string; needs: Permission | undefined }[];

/** The panel's page, below the settings' own navigation if it is one of theirs. */
export function SettingsArea(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const company = useCompany();
  const current = findPage(useLocation().pathname)?.page;
  const permissions = company ? permissionsOf(company) : [];
  const offered = PAGES.filter(({ needs }) => !needs || permissions.includes(needs));

  return (
    <>
      {PAGES.some(({ page }) => page === current) && (
        <nav className={styles.pages} aria-label={intl.formatMessage({ id: 'settingsArea.label' })}>
          {offered.map(({ page }) => (
            <NavLink key={page} to={pathTo(page)} end className={styles.page}>
              <FormattedMessage id={`settingsArea.${page}`} />
            </NavLink>
          ))}
        </nav>
      )}
      <Outlet />
    </>
  );
}
