import { usePathTo, usePlatform, type User, useSessionState } from '@valvur/sdk';
import { Notice } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Navigate } from 'react-router';
import { useOnArrival } from '../auth/actions.ts';
import { AuthPage } from '../auth/AuthPage.tsx';
import { useReturnPath, useReturnQuery } from '../auth/useReturnQuery.ts';
import { LogOutButton } from '../settings/LogOutButton.tsx';
import { Challenge } from './Challenge.tsx';
import { Enrolment } from './Enrolment.tsx';

/** Raises the session to aal2, with a factor that the user has or with a new one. */
export function SecondFactorPage(): ReactNode {
  const pathTo = usePathTo();
  const returnPath = useReturnPath();
  const returnQuery = useReturnQuery();
  const state = useSessionState();
  const { session } = usePlatform();
  // A factor may have been added or removed on another device.
  const renewal = useOnArrival(async () => (await session.token()) && session.renew());

  if (state.status === 'signed-out') return <Navigate to={pathTo('login') + returnQuery} replace />;
  if (state.status === 'loading' || renewal.isIdle || renewal.isPending) return null;
  if (state.user.hasPassedSecondFactor) return <Navigate to={returnPath} replace />;
  return <SecondFactor user={state.user} />;
}

function SecondFactor({ user }: { user: User }): ReactNode {
  if (user.factors.length > 0) {
    return (
      <AuthPage title="factor.title" lead="factor.challenge.lead" footer={<LogOutButton />}>
        <Challenge factors={user.factors} />
      </AuthPage>
    );
  }
  return (
    <AuthPage title="factor.title" lead="factor.enrol.lead" footer={<LogOutButton />}>
      {user.ssoCompanyId ? (
        <Notice>
          <FormattedMessage id="refusal.ssoManaged" />
        </Notice>
      ) : (
        <Enrolment />
      )}
    </AuthPage>
  );
}
