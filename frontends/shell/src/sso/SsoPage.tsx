import { Id, ssoProviderOf, ssoRoutes } from '@valvur/contracts';
import { useLanguage, usePlatform } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { orThrow, useOnArrival } from '../auth/actions.ts';
import { AuthPage } from '../auth/AuthPage.tsx';
import { BackToLogin } from '../auth/BackToLogin.tsx';
import { Refusal } from '../auth/failures.ts';
import { Waiting } from '../auth/Waiting.tsx';
import { obtainIdToken } from './id-token.ts';
import { ssoReturnPathOf } from './sso-path.ts';

/** Shown twice: on the way to a company's provider, and on the way back. */
export function SsoPage(): ReactNode {
  const language = useLanguage();
  const { api, company } = usePlatform();
  const [query] = useSearchParams();

  const signIn = useOnArrival(async (auth) => {
    const id = Id.safeParse(query.get('company')).data;
    if (!id) throw new Refusal('sso_not_found');
    const idToken = await obtainIdToken(await api.call(ssoRoutes.getSsoClient, { params: { id } }), language);
    if (!idToken) return;
    await orThrow(auth.signInWithIdToken({ provider: ssoProviderOf(id), ...idToken }));
    company.choose(id);
    // A whole page load brings the strict content policy back, and drops the provider's tokens.
    location.replace(ssoReturnPathOf(language, query));
  });

  return (
    <AuthPage
      title={signIn.isError ? 'auth.failed' : 'auth.signingIn'}
      footer={signIn.isError && <BackToLogin />}
    >
      <Waiting error={signIn.error} />
    </AuthPage>
  );
}
