import type { GoTrueClient } from '@supabase/auth-js';
import { useLanguage, usePathTo } from '@valvur/sdk';
import { Notice, TextLink, useTimeZone } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { useLocation } from 'react-router';
import { orThrow, useAuthAction } from '../auth/actions.ts';
import { AuthPage } from '../auth/AuthPage.tsx';
import { GuestsOnly } from '../auth/GuestsOnly.tsx';
import { useAuthSettings } from '../auth/useAuthSettings.ts';
import { useReturnQuery } from '../auth/useReturnQuery.ts';
import { CodeSentPage } from '../codes/CodeSentPage.tsx';
import { ActionForm } from '../forms/ActionForm.tsx';
import type { Address } from '../forms/address.ts';
import { Field } from '../forms/Field.tsx';
import { ADDRESS, NAME, NEW_PASSWORD } from '../forms/rules.ts';
import { useFields } from '../forms/useFields.ts';
import { rememberDestination } from './after-signup.ts';

interface Applicant {
  fullName: string;
  companyName: string;
  address: Address;
  password: string;
}

const RULES = { fullName: NAME, companyName: NAME, address: ADDRESS, password: NEW_PASSWORD };

export function SignupPage(): ReactNode {
  return (
    <GuestsOnly>
      <Signup />
    </GuestsOnly>
  );
}

function Signup(): ReactNode {
  const pathTo = usePathTo();
  const language = useLanguage();
  const { search } = useLocation();
  const returnQuery = useReturnQuery();
  const timeZone = useTimeZone();
  const isClosed = useAuthSettings()?.disable_signup;
  const { field, submit } = useFields<Applicant>(RULES);
  const signUp = useAuthAction((auth, { fullName, companyName, address, password }: Applicant) => {
    const data = { full_name: fullName, company_name: companyName, language, time_zone: timeZone };
    rememberDestination(search);
    return orThrow(auth.signUp({ ...address, password, options: { data } }));
  });

  if (signUp.isSuccess) {
    return (
      <CodeSentPage
        address={signUp.variables.address}
        lead="code.sent"
        resend={resend}
        onVerified={() => rememberDestination('')}
        onBack={signUp.reset}
      />
    );
  }
  return (
    <AuthPage
      title="signup.title"
      lead="signup.lead"
      footer={
        <TextLink to={pathTo('login') + returnQuery}>
          <FormattedMessage id="signup.haveAccount" />
        </TextLink>
      }
    >
      {isClosed ? (
        <Notice>
          <FormattedMessage id="refusal.signupOff" />
        </Notice>
      ) : (
        <ActionForm action={signUp} submitLabel="signup.submit" onSubmit={submit(signUp.mutate)}>
          <Field kind="fullName" {...field('fullName')} />
          <Field kind="companyName" {...field('companyName')} />
          <Field kind="address" {...field('address')} />
          <Field kind="newPassword" label="field.password" {...field('password')} />
        </ActionForm>
      )}
    </AuthPage>
  );
}

function resend(auth: GoTrueClient, address: Address): Promise<unknown> {
  return orThrow(
    auth.resend('email' in address ? { ...address, type: 'signup' } : { ...address, type: 'sms' }),
  );
}
