import { useMutation } from '@tanstack/react-query';
import { EmailAddress } from '@valvur/contracts';
import { usePlatform } from '@valvur/sdk';
import { Button, Form, Notice, TextField } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';

export function LoginForm(): ReactNode {
  const intl = useIntl();
  const { session } = usePlatform();
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const [showErrors, setShowErrors] = useState(false);
  const signIn = useMutation({
    mutationFn: (address: string) => session.signIn(address, password),
    gcTime: 0,
  });

  const address = EmailAddress.safeParse(email).data;
  const result = signIn.isError ? 'refused' : signIn.data;

  function submit(): void {
    setShowErrors(true);
    if (address && password) signIn.mutate(address);
  }

  return (
    <Form onSubmit={submit}>
      {result && result !== 'ok' && (
        <Notice tone="danger">
          <FormattedMessage id={`login.failure.${result}`} />
        </Notice>
      )}
      <TextField
        label={intl.formatMessage({ id: 'login.email' })}
        name="email"
        type="email"
        autoComplete="username"
        value={email}
        onChange={setEmail}
        error={showErrors && !address ? intl.formatMessage({ id: 'login.email.invalid' }) : undefined}
      />
      <TextField
        label={intl.formatMessage({ id: 'login.password' })}
        name="password"
        type="password"
        autoComplete="current-password"
        value={password}
        onChange={setPassword}
        error={showErrors && !password ? intl.formatMessage({ id: 'login.password.missing' }) : undefined}
      />
      <Button type="submit" variant="primary" isPending={signIn.isPending}>
        <FormattedMessage id="login.submit" />
      </Button>
    </Form>
  );
}
