import type { GoTrueClient } from '@supabase/auth-js';
import { useUser } from '@valvur/sdk';
import { FormText, Modal, showToast } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { orThrow, useAuthAction } from '../auth/actions.ts';
import { CodeForm } from '../codes/CodeForm.tsx';
import { ActionForm } from '../forms/ActionForm.tsx';
import { Field } from '../forms/Field.tsx';
import { EMAIL } from '../forms/rules.ts';
import { Stack } from '../forms/Stack.tsx';
import { useFields } from '../forms/useFields.ts';

export function EmailDialog({ onClose }: { onClose: () => void }): ReactNode {
  const intl = useIntl();
  const user = useUser();
  // The account's own changes with the last code, while this is still open.
  const [current] = useState(user?.email ?? '');
  const { field, submit } = useFields({ email: EMAIL });
  const begin = useAuthAction((auth, email: string) => orThrow(auth.updateUser({ email })));

  function finish(): void {
    showToast({ message: intl.formatMessage({ id: 'email.confirmed' }) });
    onClose();
  }

  return (
    <Modal
      title={intl.formatMessage({ id: current ? 'email.change' : 'email.add' })}
      size="small"
      closeOnClickOutside={!begin.isSuccess}
      onClose={onClose}
    >
      {begin.isSuccess ? (
        <EmailConfirmation
          wanted={begin.variables}
          current={begin.data.user.email_confirmed_at ? current : undefined}
          onChanged={finish}
        />
      ) : (
        <ActionForm
          action={begin}
          submitLabel="code.send"
          onSubmit={submit(({ email }) => (email === current ? onClose() : begin.mutate(email)))}
        >
          {current && (
            <FormText>
              <FormattedMessage id="email.bothConfirm" values={{ address: current }} />{' '}
              <FormattedMessage id="email.rulesKeepOld" />
            </FormText>
          )}
          <Field kind="email" label="field.newEmail" {...field('email')} />
        </ActionForm>
      )}
    </Modal>
  );
}

interface EmailConfirmationProps {
  wanted: string;
  /** Confirms first, if there is one. */
  current: string | undefined;
  onChanged: () => void;
}

function EmailConfirmation({ wanted, current, onChanged }: EmailConfirmationProps): ReactNode {
  const [email, setEmail] = useState(current ?? wanted);

  async function verify(auth: GoTrueClient, token: string): Promise<void> {
    const { session } = await orThrow(auth.verifyOtp({ email, token, type: 'email_change' }));
    // The other address may have confirmed by its link, so only the answer says whether this was the last.
    if (session) onChanged();
    else setEmail(email === wanted ? (current ?? wanted) : wanted);
  }

  return (
    <Stack>
      <p aria-live="polite">
        <FormattedMessage
          id={email === wanted ? 'email.codeAtNew' : 'email.codeAtCurrent'}
          values={{ address: email }}
        />
      </p>
      <CodeForm
        key={email}
        verify={verify}
        resend={(auth) => orThrow(auth.resend({ email, type: 'email_change' }))}
      />
    </Stack>
  );
}
