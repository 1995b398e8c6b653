import { useLanguage } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { orThrow, useAuthAction } from '../auth/actions.ts';
import { AuthPage } from '../auth/AuthPage.tsx';
import { BackToLogin } from '../auth/BackToLogin.tsx';
import { GuestsOnly } from '../auth/GuestsOnly.tsx';
import { useReturnPath } from '../auth/useReturnQuery.ts';
import { ActionForm } from '../forms/ActionForm.tsx';
import { Field } from '../forms/Field.tsx';
import { EMAIL } from '../forms/rules.ts';
import { useFields } from '../forms/useFields.ts';
import { startSso } from './sso-path.ts';

/** Finds a company's single sign-on by the domain of a work address. */
export function CompanyLoginPage(): ReactNode {
  const language = useLanguage();
  const returnPath = useReturnPath();
  const { field, submit } = useFields({ email: EMAIL });
  const find = useAuthAction(async (auth, email: string) => {
    const domain = email.slice(email.lastIndexOf('@') + 1);
    const { url } = await orThrow(auth.signInWithSSO({ domain, options: { skipBrowserRedirect: true } }));
    // Identity's address is in the default language, so only the company is taken from it.
    startSso(language, new URL(url).searchParams.get('company') ?? '', returnPath);
  });

  return (
    <GuestsOnly>
      <AuthPage title="sso.title" lead="sso.lead" footer={<BackToLogin />}>
        <ActionForm
          action={find}
          submitLabel="auth.continue"
          onSubmit={submit(({ email }) => find.mutate(email))}
        >
          <Field kind="email" label="field.workEmail" {...field('email')} />
        </ActionForm>
      </AuthPage>
    </GuestsOnly>
  );
}
