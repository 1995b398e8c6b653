import type { GoTrueClient } from '@supabase/auth-js';
import { type ReactNode, useState } from 'react';
import { FormattedMessage } from 'react-intl';
import { orThrow, useAuthAction } from '../auth/actions.ts';
import { CodeForm } from '../codes/CodeForm.tsx';
import { ActionForm } from '../forms/ActionForm.tsx';
import { Stack } from '../forms/Stack.tsx';

interface FactorCodeProps {
  factorId: string;
  onVerified?: () => void;
}

export function AppCode({ factorId, onVerified }: FactorCodeProps): ReactNode {
  return (
    <Stack>
      <p>
        <FormattedMessage id="factor.app.enter" />
      </p>
      <CodeForm
        verify={(auth, code) => orThrow(auth.mfa.challengeAndVerify({ factorId, code }))}
        onVerified={onVerified}
      />
    </Stack>
  );
}

/** Sends nothing until asked, so that a reload costs no message. */
export function SmsCode({ factorId, onVerified }: FactorCodeProps): ReactNode {
  const [challengeId, setChallengeId] = useState<string>();
  async function challenge(auth: GoTrueClient): Promise<void> {
    setChallengeId((await orThrow(auth.mfa.challenge({ factorId }))).id);
  }
  const send = useAuthAction(challenge);

  if (!challengeId)
    return <ActionForm action={send} submitLabel="factor.sms.send" onSubmit={() => send.mutate()} />;
  return (
    <Stack>
      <p>
        <FormattedMessage id="factor.sms.enter" />
      </p>
      <CodeForm
        verify={(auth, code) => orThrow(auth.mfa.verify({ factorId, challengeId, code }))}
        resend={challenge}
        onVerified={onVerified}
      />
    </Stack>
  );
}
