import { type ListedUser, ListedUserQuery, overviewRoutes } from '@valvur/contracts';
import { EmptyState, useTableView } from '@valvur/ui';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import type { Sheet } from '../../export/sheet.ts';
import { ChoiceFilter } from '../../lists/ChoiceFilter.tsx';
import { StaffList } from '../../lists/StaffList.tsx';
import { useStaffList } from '../../lists/useStaffList.ts';
import { useUserColumns } from './useUserColumns.tsx';

const FIELDS = ListedUserQuery.pick({ search: true, staff: true, sort: true }).shape;

const SHEET: Sheet<ListedUser> = {
  'users.address': ({ address }) => address,
  'demo.name': ({ name }) => name,
  'companies.title': ({ companies }, intl) =>
    companies.map(({ name, role }) => `${name} (${intl.formatMessage({ id: `role.${role}` })})`).join(', '),
  'users.kind': ({ staff }, intl) =>
    intl.formatMessage({ id: staff ? 'users.kind.staff' : 'users.kind.customer' }),
  'users.banned': ({ banned }, intl) => intl.formatMessage({ id: banned ? 'list.yes' : 'list.no' }),
  'users.lastSignIn': ({ lastSignInAt }) => (lastSignInAt ? new Date(lastSignInAt) : null),
  'list.createdAt': ({ createdAt }) => new Date(createdAt),
};

/** Every user, or one company's members. */
export function UserList({ companyId }: { companyId?: string }): ReactNode {
  const intl = useIntl();
  const view = useTableView(FIELDS);
  const list = useStaffList(overviewRoutes.listAllUsers, { ...view, values: { ...view.values, companyId } });
  const columns = useUserColumns(companyId);
  const { staff } = view.values;
  const kind = staff ? 'staff' : 'customer';

  return (
    <StaffList
      label={intl.formatMessage({ id: 'users.title' })}
      searchLabel={intl.formatMessage({ id: 'users.search' })}
      view={view}
      list={list}
      columns={columns}
      sheet={SHEET}
      filters={
        <ChoiceFilter
          label={intl.formatMessage({ id: 'users.kind' })}
          allLabel={intl.formatMessage({ id: 'users.allKinds' })}
          ids={['customer', 'staff']}
          labelOf={(id) => intl.formatMessage({ id: `users.kind.${id}` })}
          value={staff === undefined ? undefined : kind}
          onChange={(chosen) => view.change({ staff: chosen && chosen === 'staff' })}
        />
      }
      empty={
        <EmptyState
          icon={Users}
          title={intl.formatMessage({ id: 'users.empty.title' })}
          description={intl.formatMessage({ id: 'users.empty.description' })}
        />
      }
    />
  );
}
