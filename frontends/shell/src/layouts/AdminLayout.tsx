import { useUser } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { adminMenu } from '../panel/menus.ts';
import { PanelFrame } from '../panel/PanelFrame.tsx';
import { StaffOnlyPage } from '../panel/StaffOnlyPage.tsx';
import { RequireSession } from '../routing/RequireSession.tsx';

/** The platform's own area, for staff. */
export function AdminLayout(): ReactNode {
  const user = useUser();
  return (
    <RequireSession>
      {user?.isStaff ? (
        <PanelFrame menu={adminMenu({ hasCompany: user.company !== undefined })}>
          <Outlet />
        </PanelFrame>
      ) : (
        <StaffOnlyPage />
      )}
    </RequireSession>
  );
}
