import type { GoTrueClient } from '@supabase/auth-js';
import { Button, Notice } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { useAuthAction } from '../auth/actions.ts';
import { Failure } from '../auth/Failure.tsx';
import { ActionForm } from '../forms/ActionForm.tsx';
import { Field } from '../forms/Field.tsx';
import { CODE } from '../forms/rules.ts';
import { Stack } from '../forms/Stack.tsx';
import { useFields } from '../forms/useFields.ts';

interface CodeFormProps {
  verify: (auth: GoTrueClient, code: string) => Promise<unknown>;
  /** For a code that is sent, not read from an app. */
  resend?: (auth: GoTrueClient) => Promise<unknown>;
  onVerified?: () => void;
}

export function CodeForm({ verify, resend, onVerified }: CodeFormProps): ReactNode {
  const { field, submit } = useFields({ code: CODE });
  const check = useAuthAction(verify, onVerified);
  const again = useAuthAction(
    async (auth) => resend?.(auth),
    () => check.reset(),
  );

  return (
    <Stack>
      <ActionForm
        action={check}
        submitLabel="code.submit"
        onSubmit={submit(({ code }) => check.mutate(code))}
      >
        <Field kind="code" {...field('code')} />
      </ActionForm>
      <Failure error={again.error} />
      {again.isSuccess && (
        <Notice>
          <FormattedMessage id="code.resent" />
        </Notice>
      )}
      {resend && (
        <Button variant="quiet" isPending={again.isPending} onPress={() => again.mutate()}>
          <FormattedMessage id="code.resend" />
        </Button>
      )}
    </Stack>
  );
}
