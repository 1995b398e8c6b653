import { useCompany, type User } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { EmailDialog } from '../account/EmailDialog.tsx';
import { NameDialog } from '../account/NameDialog.tsx';
import { PhoneDialog } from '../account/PhoneDialog.tsx';
import { DialogButton, Row } from './Row.tsx';

export function AccountFacts({ user }: { user: User }): ReactNode {
  const intl = useIntl();
  const company = useCompany();
  const none = intl.formatMessage({ id: 'settings.none' });

  return (
    <>
      <Row title={intl.formatMessage({ id: 'field.fullName' })} detail={user.name || none}>
        <DialogButton label="name.change" dialog={NameDialog} />
      </Row>
      <Row title={intl.formatMessage({ id: 'field.phone' })} detail={user.phone || none}>
        {!user.ssoCompanyId && (
          <DialogButton label={user.phone ? 'phone.change' : 'phone.add'} dialog={PhoneDialog} />
        )}
      </Row>
      <Row title={intl.formatMessage({ id: 'field.email' })} detail={user.email || none}>
        {!user.ssoCompanyId && (
          <DialogButton label={user.email ? 'email.change' : 'email.add'} dialog={EmailDialog} />
        )}
      </Row>
      {company && (
        <Row
          title={intl.formatMessage({ id: 'settings.role' })}
          detail={`${intl.formatMessage({ id: `role.${company.role}` })} · ${company.name}`}
        />
      )}
    </>
  );
}
