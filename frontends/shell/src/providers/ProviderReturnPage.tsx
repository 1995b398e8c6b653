import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { orThrow, useOnArrival } from '../auth/actions.ts';
import { AuthPage } from '../auth/AuthPage.tsx';
import { BackToLogin } from '../auth/BackToLogin.tsx';
import { Refusal } from '../auth/failures.ts';
import { useReturnPath } from '../auth/useReturnQuery.ts';
import { Waiting } from '../auth/Waiting.tsx';

export function ProviderReturnPage(): ReactNode {
  const [query] = useSearchParams();
  const returnPath = useReturnPath();
  const exchange = useOnArrival(async (auth) => {
    const code = query.get('code');
    if (!code) throw new Refusal(query.get('error_code') ?? 'bad_oauth_state');
    await orThrow(auth.exchangeCodeForSession(code));
  });

  if (exchange.isSuccess) return <Navigate to={returnPath} replace />;
  return (
    <AuthPage
      title={exchange.isError ? 'auth.failed' : 'auth.signingIn'}
      footer={exchange.isError && <BackToLogin />}
    >
      <Waiting error={exchange.error} />
    </AuthPage>
  );
}
