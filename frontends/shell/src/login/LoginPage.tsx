import { usePathTo } from '@valvur/sdk';
import { LinkButton, TextLink } from '@valvur/ui';
import { Building2, MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { AuthPage } from '../auth/AuthPage.tsx';
import { GuestsOnly } from '../auth/GuestsOnly.tsx';
import { useAuthSettings } from '../auth/useAuthSettings.ts';
import { useReturnQuery } from '../auth/useReturnQuery.ts';
import { ProviderButtons } from '../providers/ProviderButtons.tsx';
import { LoginForm } from './LoginForm.tsx';
import styles from './LoginPage.module.css';

export function LoginPage(): ReactNode {
  const pathTo = usePathTo();
  const returnQuery = useReturnQuery();
  const settings = useAuthSettings();
  const footer = (
    <>
      <TextLink to={pathTo('forgotPassword')}>
        <FormattedMessage id="login.forgot" />
      </TextLink>
      {!settings?.disable_signup && (
        <TextLink to={pathTo('signup') + returnQuery}>
          <FormattedMessage id="signup.title" />
        </TextLink>
      )}
    </>
  );

  return (
    <GuestsOnly>
      <AuthPage title="login.title" tabTitle="login.submit" lead="login.lead" footer={footer}>
        <LoginForm />
        <p className={styles.or}>
          <FormattedMessage id="login.or" />
        </p>
        <div className={styles.others}>
          <LinkButton icon={MessageSquareText} to={pathTo('oneTimeCode') + returnQuery}>
            <FormattedMessage id="login.withCode" />
          </LinkButton>
          <LinkButton icon={Building2} to={pathTo('companyLogin') + returnQuery}>
            <FormattedMessage id="login.withSso" />
          </LinkButton>
          <ProviderButtons providers={settings?.providers ?? []} />
        </div>
      </AuthPage>
    </GuestsOnly>
  );
}
