import { findPage, useCompanies, usePathTo, useUser } from '@valvur/sdk';
import { Button } from '@valvur/ui';
import { CloudAlert } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Navigate, Outlet, useLocation } from 'react-router';
import { codeOf } from '../auth/failures.ts';
import { DeadEnd } from '../errors/DeadEnd.tsx';
import { ToSecondFactor } from '../factors/ToSecondFactor.tsx';
import { PlainFrame } from '../layouts/PlainFrame.tsx';
import { Splash } from '../layouts/Splash.tsx';
import { adminMenu } from '../panel/menus.ts';
import { PanelFrame } from '../panel/PanelFrame.tsx';
import { BarredPage } from './BarredPage.tsx';
import { NoCompanyPage } from './NoCompanyPage.tsx';
import { useCompanyChoice } from './useCompanyChoice.ts';

/** Shows the panel once there is a company that this session may enter, and anew for each company. */
export function CompanyGate({ children }: { children: ReactNode }): ReactNode {
  const companies = useCompanies();
  const company = useCompanyChoice(companies.data);

  if (codeOf(companies.error) === 'second_factor_required') return <ToSecondFactor />;
  if (companies.isLoadingError) return <NotLoaded onRetry={() => void companies.refetch()} />;
  if (companies.data?.length === 0) return <WithoutCompany />;
  if (!company) return <Splash />;
  if (company.barredBy) return <BarredPage company={company} />;
  return <Fragment key={company.id}>{children}</Fragment>;
}

/** One's own account needs no company. */
function WithoutCompany(): ReactNode {
  const pathTo = usePathTo();
  const isStaff = useUser()?.isStaff;
  const wantsAccount = findPage(useLocation().pathname)?.page === 'settings';

  if (!wantsAccount) return isStaff ? <Navigate to={pathTo('adminCompanies')} replace /> : <NoCompanyPage />;
  return isStaff ? (
    <PanelFrame menu={adminMenu({ hasCompany: false })}>
      <Outlet />
    </PanelFrame>
  ) : (
    <PlainFrame arrangement="wide">
      <Outlet />
    </PlainFrame>
  );
}

function NotLoaded({ onRetry }: { onRetry: () => void }): ReactNode {
  return (
    <DeadEnd icon={CloudAlert} title="failure.title" description="refusal.unreachable">
      <Button variant="primary" onPress={onRetry}>
        <FormattedMessage id="failure.retry" />
      </Button>
    </DeadEnd>
  );
}
