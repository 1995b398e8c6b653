import { type Permission, permissionsOf } from '@valvur/contracts';
import { findPage, useCompany, usePathTo } from '@valvur/sdk';
import { PageLinks } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Outlet, useLocation } from 'react-router';

const PAGES = [
  { page: 'settings', needs: undefined },
  { page: 'company', needs: 'company:write' },
  { page: 'billing', needs: 'billing:manage' },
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
        <PageLinks
          label={intl.formatMessage({ id: 'settingsArea.label' })}
          links={offered.map(({ page }) => ({
            to: pathTo(page),
            label: intl.formatMessage({ id: `settingsArea.${page}` }),
          }))}
        />
      )}
      <Outlet />
    </>
  );
}
