import { Card, Page, Section } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { AccountFacts } from './AccountFacts.tsx';
import { LogOutButton } from './LogOutButton.tsx';
import { PreferenceFields } from './PreferenceFields.tsx';
import styles from './Settings.module.css';

export function SettingsPage(): ReactNode {
  const intl = useIntl();
  return (
    <Page
      title={intl.formatMessage({ id: 'menu.settings' })}
      description={intl.formatMessage({ id: 'settings.description' })}
    >
      <div className={styles.sections}>
        <Section title={<FormattedMessage id="settings.account" />}>
          <Card>
            <AccountFacts />
          </Card>
        </Section>
        <Section title={<FormattedMessage id="settings.preferences" />}>
          <Card>
            <PreferenceFields />
          </Card>
        </Section>
        <Section title={<FormattedMessage id="settings.security" />}>
          <Card>
            <p className={`${styles.row} ${styles.note}`}>
              <FormattedMessage id="settings.password.unavailable" />
            </p>
            <div className={styles.row}>
              <p className={styles.note}>
                <FormattedMessage id="settings.logOut.description" />
              </p>
              <LogOutButton />
            </div>
          </Card>
        </Section>
      </div>
    </Page>
  );
}
