import type { GoTrueClient } from '@supabase/auth-js';
import { VerifyType } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { Notice } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Navigate, useSearchParams } from 'react-router';
import { useAuthAction } from '../auth/actions.ts';
import { AuthPage } from '../auth/AuthPage.tsx';
import { BackToLogin } from '../auth/BackToLogin.tsx';
import { codeOf, Refusal } from '../auth/failures.ts';
import { ActionForm } from '../forms/ActionForm.tsx';

const NEXT_PAGE: Partial<Record<VerifyType, 'resetPassword' | 'settings'>> = {
  recovery: 'resetPassword',
  invite: 'resetPassword',
  email_change: 'settings',
};

/** Where a mailed link leads. It waits for a press, so that a mail scanner that opens it uses nothing up. */
export function ConfirmPage(): ReactNode {
  const pathTo = usePathTo();
  const [query] = useSearchParams();
  const type = VerifyType.safeParse(query.get('type')).data;
  const confirm = useAuthAction((auth) => redeem(auth, query.get('token_hash'), type));

  if (confirm.data === 'signed-in') {
    return <Navigate to={pathTo((type && NEXT_PAGE[type]) ?? 'dashboard')} replace />;
  }
  return (
    <AuthPage
      title="confirm.title"
      lead="confirm.lead"
      values={{ type: type ?? '' }}
      footer={<BackToLogin />}
    >
      {confirm.data === 'half-confirmed' ? (
        <Notice>
          <FormattedMessage id="confirm.half" />
        </Notice>
      ) : (
        <ActionForm action={confirm} submitLabel="auth.continue" onSubmit={() => confirm.mutate()} />
      )}
    </AuthPage>
  );
}

async function redeem(
  auth: GoTrueClient,
  tokenHash: string | null,
  type: VerifyType | undefined,
): Promise<'signed-in' | 'half-confirmed'> {
  if (!tokenHash || !type) throw new Refusal('link_expired');
  const { data, error } = await auth.verifyOtp({ token_hash: tokenHash, type });
  if (error) throw codeOf(error) === 'otp_expired' ? new Refusal('link_expired') : error;
  return data.session ? 'signed-in' : 'half-confirmed';
}
