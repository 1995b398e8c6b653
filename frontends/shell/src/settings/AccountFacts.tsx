import { useUser } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import type { MessageId } from '../locale/messages.ts';
import styles from './Settings.module.css';
import { useCompany } from './useCompany.ts';

export function AccountFacts(): ReactNode {
  const intl = useIntl();
  const user = useUser();
  const company = useCompany();
  const role = user?.company?.role;
  const facts: { label: MessageId; value: string | undefined }[] = [
    { label: 'settings.email', value: user?.email },
    { label: 'settings.role', value: role && intl.formatMessage({ id: `role.${role}` }) },
    { label: 'settings.company', value: company?.name },
    { label: 'settings.companyTimeZone', value: company?.timeZone },
  ];

  return (
    <dl>
      {facts.map(({ label, value }) => (
        <div key={label} className={styles.row}>
          <dt>
            <FormattedMessage id={label} />
          </dt>
          <dd>{value ?? '–'}</dd>
        </div>
      ))}
    </dl>
  );
}
