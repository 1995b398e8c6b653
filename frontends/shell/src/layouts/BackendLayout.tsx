import { useChangeFeed, usePathTo, useUser } from '@valvur/sdk';
import { LinkButton } from '@valvur/ui';
import { Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { CompanyGate } from '../company/CompanyGate.tsx';
import { InboxBell } from '../inbox/InboxBell.tsx';
import { Installable } from '../install/Installable.tsx';
import { AlarmCount } from '../panel/AlarmCount.tsx';
import { ConnectionBanner } from '../panel/ConnectionBanner.tsx';
import { backendMenu } from '../panel/menus.ts';
import { PanelFrame } from '../panel/PanelFrame.tsx';
import { StandingBanner } from '../panel/StandingBanner.tsx';
import { useResentSubscription } from '../push/hooks.ts';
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
  useResentSubscription();
  return (
    <PanelFrame
      menu={backendMenu({ isStaff })}
      banner={<ConnectionBanner />}
      bell={<InboxBell />}
      shortcut={
        <LinkButton variant="quiet" icon={Siren} to={pathTo('alarms')}>
          <FormattedMessage id="menu.alarms" />
          <AlarmCount />
        </LinkButton>
      }
    >
      <Installable />
      <StandingBanner />
      <SettingsArea />
    </PanelFrame>
  );
}
