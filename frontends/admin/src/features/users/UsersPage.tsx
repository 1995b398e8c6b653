import { Page } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { UserList } from './UserList.tsx';

export function UsersPage(): ReactNode {
  const intl = useIntl();
  return (
    <Page
      title={intl.formatMessage({ id: 'users.title' })}
      description={intl.formatMessage({ id: 'users.description' })}
    >
      <UserList />
    </Page>
  );
}
