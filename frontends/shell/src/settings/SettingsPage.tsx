import { type User, useUser } from '@valvur/sdk';
import { Card, Page, Section } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { AccountData } from '../account/AccountData.tsx';
import { Sessions } from '../account/Sessions.tsx';
import { Factors } from '../factors/Factors.tsx';
import type { MessageId } from '../locale/messages.ts';
import { ChangePasswordDialog } from '../password/ChangePasswordDialog.tsx';
import { LinkedProviders } from '../providers/LinkedProviders.tsx';
import { PushSettings } from '../push/PushSettings.tsx';
import { AccountFacts } from './AccountFacts.tsx';
import { LogOutButton } from './LogOutButton.tsx';
import { PreferenceFields } from './PreferenceFields.tsx';
import { DialogButton, Row } from './Row.tsx';
import styles from './Settings.module.css';

export function SettingsPage(): ReactNode {
  const intl = useIntl();
  const user = useUser();
  if (!user) return null;

  return (
    <Page
      title={intl.formatMessage({ id: 'menu.settings' })}
      description={intl.formatMessage({ id: 'settings.description' })}
    >
      <div className={styles.sections}>
        <Group title="settings.account">
          <AccountFacts user={user} />
        </Group>
        <Group title="settings.preferences">
          <PreferenceFields />
        </Group>
        <Group title="settings.push">
          <PushSettings />
        </Group>
        <Group title="settings.security">
          <Credentials user={user} />
        </Group>
        <Group title="settings.sessions">
          <Row
            title={intl.formatMessage({ id: 'session.current' })}
            detail={intl.formatMessage({ id: 'settings.logOut.description' })}
          >
            <LogOutButton />
          </Row>
          {!user.ssoCompanyId && <Sessions />}
        </Group>
        {!user.ssoCompanyId && (
          <Group title="settings.data">
            <AccountData />
          </Group>
        )}
      </div>
    </Page>
  );
}

function Group({ title, children }: { title: MessageId; children: ReactNode }): ReactNode {
  return (
    <Section title={<FormattedMessage id={title} />}>
      <Card>{children}</Card>
    </Section>
  );
}

function Credentials({ user }: { user: User }): ReactNode {
  const intl = useIntl();
  if (user.ssoCompanyId) {
    return (
      <Row
        title={intl.formatMessage({ id: 'sso.title' })}
        detail={intl.formatMessage({ id: 'refusal.ssoManaged' })}
      />
    );
  }
  return (
    <>
      <Row
        title={intl.formatMessage({ id: 'field.password' })}
        detail={intl.formatMessage({ id: 'password.endsOthers' })}
      >
        <DialogButton label="password.change" dialog={ChangePasswordDialog} />
      </Row>
      <Factors user={user} />
      <LinkedProviders user={user} />
    </>
  );
}
