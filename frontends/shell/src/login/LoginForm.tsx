import type { SignInWithPasswordCredentials } from '@supabase/auth-js';
import type { ReactNode } from 'react';
import { orThrow, useAuthAction } from '../auth/actions.ts';
import { ActionForm } from '../forms/ActionForm.tsx';
import { Field } from '../forms/Field.tsx';
import { ADDRESS, PASSWORD } from '../forms/rules.ts';
import { useFields } from '../forms/useFields.ts';

export function LoginForm(): ReactNode {
  const { field, submit } = useFields({ address: ADDRESS, password: PASSWORD });
  const signIn = useAuthAction((auth, credentials: SignInWithPasswordCredentials) =>
    orThrow(auth.signInWithPassword(credentials)),
  );

  return (
    <ActionForm
      action={signIn}
      submitLabel="login.submit"
      onSubmit={submit(({ address, password }) => signIn.mutate({ ...address, password }))}
    >
      <Field kind="address" {...field('address')} />
      <Field kind="password" {...field('password')} />
    </ActionForm>
  );
}
