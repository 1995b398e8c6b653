import { returnQueryFor, usePathTo } from '@valvur/sdk';
import { TextLink } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { useNavigate } from 'react-router';
import { orThrow, useAuthAction } from '../auth/actions.ts';
import { AuthPage } from '../auth/AuthPage.tsx';
import { BackToLogin } from '../auth/BackToLogin.tsx';
import { CodeSentPage } from '../codes/CodeSentPage.tsx';
import { ActionForm } from '../forms/ActionForm.tsx';
import { Field } from '../forms/Field.tsx';
import { EMAIL } from '../forms/rules.ts';
import { useFields } from '../forms/useFields.ts';

export function ForgotPasswordPage(): ReactNode {
  const pathTo = usePathTo();
  const navigate = useNavigate();
  const { field, submit } = useFields({ email: EMAIL });
  const send = useAuthAction((auth, email: string) => orThrow(auth.resetPasswordForEmail(email)));

  if (send.isSuccess) {
    const email = send.variables;
    return (
      <CodeSentPage
        address={{ email }}
        lead="code.sentIfKnown"
        emailType="recovery"
        resend={(auth) => orThrow(auth.resetPasswordForEmail(email))}
        onVerified={() => void navigate(pathTo('resetPassword'))}
        onBack={send.reset}
      />
    );
  }
  const footer = (
    <>
      <BackToLogin />
      <TextLink to={pathTo('oneTimeCode') + returnQueryFor({ pathname: pathTo('resetPassword') })}>
        <FormattedMessage id="forgot.byPhone" />
      </TextLink>
    </>
  );
  return (
    <AuthPage title="forgot.title" lead="forgot.lead" footer={footer}>
      <ActionForm
        action={send}
        submitLabel="forgot.submit"
        onSubmit={submit(({ email }) => send.mutate(email))}
      >
        <Field kind="email" {...field('email')} />
      </ActionForm>
    </AuthPage>
  );
}
