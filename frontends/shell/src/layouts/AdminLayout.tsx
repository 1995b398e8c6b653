import { authAdminRoutes } from '@valvur/contracts';
import { useCompanies, useResource, useUser } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { codeOf } from '../auth/failures.ts';
import { ToSecondFactor } from '../factors/ToSecondFactor.tsx';
import { adminMenu } from '../panel/menus.ts';
import { PanelFrame } from '../panel/PanelFrame.tsx';
import { StaffOnlyPage } from '../panel/StaffOnlyPage.tsx';
import { RequireSession } from '../routing/RequireSession.tsx';
import { Splash } from './Splash.tsx';

/** The platform's own area, for staff. */
export function AdminLayout(): ReactNode {
  const user = useUser();
  return <RequireSession>{user?.isStaff ? <AdminPanel /> : <StaffOnlyPage />}</RequireSession>;
}

function AdminPanel(): ReactNode {
  const hasCompany = Boolean(useCompanies().data?.length);
  // Whether staff need a second factor is the operator's setting, which only a staff route tells.
  const entry = useResource(authAdminRoutes.listUsers, { query: { per_page: '1' } });
  const refusal = codeOf(entry.error);

  if (!entry.isFetched) return <Splash />;
  if (refusal === 'insufficient_aal' || refusal === 'second_factor_required') return <ToSecondFactor />;
  if (refusal === 'not_admin') return <StaffOnlyPage />;
  return (
    <PanelFrame menu={adminMenu({ hasCompany })}>
      <Outlet />
    </PanelFrame>
  );
}
