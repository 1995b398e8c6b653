import type { ListedUser, ListedUserQuery } from '@valvur/contracts';
import { Badge, ButtonRow, CellDetail, type DataColumn, TimeAgo } from '@valvur/ui';
import { Ban, Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { CompanyLink, NO_VALUE } from '../../lists/Cells.tsx';

export function useUserColumns(
  companyId: string | undefined,
): DataColumn<ListedUser, ListedUserQuery['sort']>[] {
  const intl = useIntl();

  function membershipsOf({ companies }: ListedUser): ReactNode {
    if (companyId) {
      const role = companies.find(({ id }) => id === companyId)?.role;
      return role && intl.formatMessage({ id: `role.${role}` });
    }
    if (companies.length === 0) return NO_VALUE;
    return companies.map(({ id, name, role }) => (
      <div key={id}>
        <CompanyLink id={id} name={name} /> · {intl.formatMessage({ id: `role.${role}` })}
      </div>
    ));
  }

  return [
    {
      header: intl.formatMessage({ id: 'users.user' }),
      sort: 'address',
      cell: ({ address, name, staff, banned }) => (
        <>
          <ButtonRow>
            {address}
            {staff && <Badge icon={Shield}>{intl.formatMessage({ id: 'users.kind.staff' })}</Badge>}
            {banned && (
              <Badge icon={Ban} tone="warning">
                {intl.formatMessage({ id: 'users.banned' })}
              </Badge>
            )}
          </ButtonRow>
          <CellDetail>{name}</CellDetail>
        </>
      ),
    },
    { header: intl.formatMessage({ id: companyId ? 'users.role' : 'companies.title' }), cell: membershipsOf },
    {
      header: intl.formatMessage({ id: 'users.lastSignIn' }),
      cell: ({ lastSignInAt }) =>
        lastSignInAt ? <TimeAgo at={lastSignInAt} /> : intl.formatMessage({ id: 'list.never' }),
    },
    {
      header: intl.formatMessage({ id: 'list.createdAt' }),
      sort: '-createdAt',
      cell: ({ createdAt }) => intl.formatDate(createdAt, { dateStyle: 'medium' }),
    },
  ];
}
