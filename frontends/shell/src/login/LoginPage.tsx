import { returnPathOf, useLanguage, useSessionState } from '@valvur/sdk';
import { Card, DocumentTitle } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Navigate, useLocation } from 'react-router';
import { LoginForm } from './LoginForm.tsx';
import styles from './LoginPage.module.css';

export function LoginPage(): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const { search } = useLocation();
  const { status } = useSessionState();

  if (status === 'loading') return null;
  if (status === 'signed-in') return <Navigate to={returnPathOf(language, search)} replace />;
  return (
    <>
      <DocumentTitle title={intl.formatMessage({ id: 'login.submit' })} />
      <div className={styles.login}>
        <h1 className={styles.title}>
          <FormattedMessage id="login.title" />
        </h1>
        <p className={styles.lead}>
          <FormattedMessage id="login.lead" />
        </p>
        <Card>
          <div className={styles.form}>
            <LoginForm />
          </div>
        </Card>
      </div>
    </>
  );
}
