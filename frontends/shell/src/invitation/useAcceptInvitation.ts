import type { UseMutationResult } from '@tanstack/react-query';
import { type AcceptInvitation, type InvitationOffer, memberRoutes } from '@valvur/contracts';
import { usePathTo, usePlatform, useUser } from '@valvur/sdk';
import { showToast } from '@valvur/ui';
import { useIntl } from 'react-intl';
import { useNavigate } from 'react-router';
import { useAuthAction } from '../auth/actions.ts';
import { companyQueryFor } from '../company/useCompanyChoice.ts';

type NewAccount = Omit<AcceptInvitation, 'token'>;

/** Joins, then opens the company's panel. Its guard asks anybody who is not signed in by then to do so. */
export function useAcceptInvitation(
  token: string,
  { companyId, companyName, email }: InvitationOffer,
): UseMutationResult<void, Error, NewAccount> {
  const intl = useIntl();
  const pathTo = usePathTo();
  const navigate = useNavigate();
  const user = useUser();
  const { api, queries, session } = usePlatform();

  return useAuthAction(async (auth, account: NewAccount) => {
    await api.call(memberRoutes.acceptInvitation, { body: { token, ...account } });
    showToast({ message: intl.formatMessage({ id: 'invitation.accepted' }, { company: companyName }) });
    // A single-sign-on session reaches only its own company.
    if (user && (user.email !== email || user.ssoCompanyId)) await session.abandon();
    if (account.password) await auth.signInWithPassword({ email, password: account.password });
    queries.removeQueries();
    await navigate(pathTo('dashboard') + companyQueryFor(companyId), { replace: true });
  });
}
