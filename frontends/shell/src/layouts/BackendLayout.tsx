import { useChangeFeed, usePathTo, useUser } from '@valvur/sdk';
import { LinkButton } from '@valvur/ui';
import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Navigate } from 'react-router';
import { AlarmCount } from '../panel/AlarmCount.tsx';
import { ConnectionBanner } from '../panel/ConnectionBanner.tsx';
import { backendMenu } from '../panel/menus.ts';
import { NoCompanyPage } from '../panel/NoCompanyPage.tsx';
import { PanelFrame } from '../panel/PanelFrame.tsx';
import { RequireSession } from '../routing/RequireSession.tsx';
import { SettingsArea } from '../settings/SettingsArea.tsx';

/** The customer panel, for a company's members. */
export function BackendLayout(): ReactNode {
  return (
    <RequireSession>
      <MembersOnly />
    </RequireSession>
  );
}

function MembersOnly(): ReactNode {
  const user = useUser();
  const pathTo = usePathTo();
  if (user?.company) return <CompanyPanel isStaff={user.isStaff} />;
  return user?.isStaff ? <Navigate to={pathTo('adminCompanies')} replace /> : <NoCompanyPage />;
}

function CompanyPanel({ isStaff }: { isStaff: boolean }): ReactNode {
  const pathTo = usePathTo();
  useChangeFeed();
  return (
    <PanelFrame
      menu={backendMenu({ isStaff })}
      banner={<ConnectionBanner />}
      shortcut={
        <LinkButton variant="quiet" icon={Bell} to={pathTo('alarms')}>
          <FormattedMessage id="menu.alarms" />
          <AlarmCount />
        </LinkButton>
      }
    >
      <SettingsArea />
    </PanelFrame>
  );
}
