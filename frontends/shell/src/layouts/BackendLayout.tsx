import { useChangeFeed, usePathTo, useUser } from '@valvur/sdk';
import { LinkButton } from '@valvur/ui';
import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { CompanyGate } from '../company/CompanyGate.tsx';
import { AlarmCount } from '../panel/AlarmCount.tsx';
import { ConnectionBanner } from '../panel/ConnectionBanner.tsx';
import { backendMenu } from '../panel/menus.ts';
import { PanelFrame } from '../panel/PanelFrame.tsx';
import { RequireSession } from '../routing/RequireSession.tsx';
import { SettingsArea } from '../settings/SettingsArea.tsx';

/** The customer panel, for a company's members. */
export function BackendLayout(): ReactNode {
  return (
    <RequireSession>
      <CompanyGate>
        <CompanyPanel />
      </CompanyGate>
    </RequireSession>
  );
}

function CompanyPanel(): ReactNode {
  const isStaff = useUser()?.isStaff ?? false;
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
