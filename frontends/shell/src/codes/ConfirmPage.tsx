import type { GoTrueClient } from '@supabase/auth-js';
import { VerifyType } from '@valvur/contracts';
import { returnPathOf, useLanguage, usePathTo } from '@valvur/sdk';
import { Notice } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage } from 'react-intl';
import { Navigate, useSearchParams } from 'react-router';
import { useAuthAction } from '../auth/actions.ts';
import { AuthPage } from '../auth/AuthPage.tsx';
import { BackToLogin } from '../auth/BackToLogin.tsx';
import { codeOf, Refusal } from '../auth/failures.ts';
import { ActionForm } from '../forms/ActionForm.tsx';
import { rememberDestination, rememberedDestination } from '../signup/after-signup.ts';

const NEXT_PAGE: Partial<Record<VerifyType, 'resetPassword' | 'settings'>> = {
  recovery: 'resetPassword',
  invite: 'resetPassword',
  email_change: 'settings',
};

/** Where a mailed link leads. It waits for a press, so that a mail scanner that opens it uses nothing up. */
export function ConfirmPage(): ReactNode {
  const pathTo = usePathTo();
  const language = useLanguage();
  const [destination] = useState(rememberedDestination);
  const [query] = useSearchParams();
  const type = VerifyType.safeParse(query.get('type')).data;
  const confirm = useAuthAction((auth) => redeem(auth, query.get('token_hash'), type));

  if (confirm.data === 'signed-in') {
    const page = type && NEXT_PAGE[type];
    return <Navigate to={page ? pathTo(page) : returnPathOf(language, destination)} replace />;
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
  rememberDestination('');
  return data.session ? 'signed-in' : 'half-confirmed';
}
