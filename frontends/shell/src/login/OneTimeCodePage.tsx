import type { GoTrueClient } from '@supabase/auth-js';
import type { ReactNode } from 'react';
import { orThrow, useAuthAction } from '../auth/actions.ts';
import { AuthPage } from '../auth/AuthPage.tsx';
import { BackToLogin } from '../auth/BackToLogin.tsx';
import { GuestsOnly } from '../auth/GuestsOnly.tsx';
import { CodeSentPage } from '../codes/CodeSentPage.tsx';
import { ActionForm } from '../forms/ActionForm.tsx';
import type { Address } from '../forms/address.ts';
import { Field } from '../forms/Field.tsx';
import { ADDRESS } from '../forms/rules.ts';
import { useFields } from '../forms/useFields.ts';

export function OneTimeCodePage(): ReactNode {
  const { field, submit } = useFields({ address: ADDRESS });
  const send = useAuthAction(sendCode);

  return (
    <GuestsOnly>
      {send.isSuccess ? (
        <CodeSentPage
          address={send.variables}
          lead="code.sentIfKnown"
          resend={sendCode}
          onBack={send.reset}
        />
      ) : (
        <AuthPage title="oneTimeCode.title" lead="oneTimeCode.lead" footer={<BackToLogin />}>
          <ActionForm
            action={send}
            submitLabel="code.send"
            onSubmit={submit(({ address }) => send.mutate(address))}
          >
            <Field kind="address" {...field('address')} />
          </ActionForm>
        </AuthPage>
      )}
    </GuestsOnly>
  );
}

/** A mistyped address must not become an account. */
function sendCode(auth: GoTrueClient, address: Address): Promise<unknown> {
  return orThrow(auth.signInWithOtp({ ...address, options: { shouldCreateUser: false } }));
}
