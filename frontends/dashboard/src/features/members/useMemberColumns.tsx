import type { CompanyMember, MemberQuery } from '@valvur/contracts';
import { useCompany, useUser } from '@valvur/sdk';
import { actionsColumn, CellDetail, type DataColumn, type MenuAction } from '@valvur/ui';
import { Pencil, UserMinus } from 'lucide-react';
import { useIntl } from 'react-intl';
import { SiteLimitText } from '../sites/SiteLimitText.tsx';
import { nameOfMember } from './member-name.ts';

export function useMemberColumns(
  on: Record<'edit' | 'remove', (member: CompanyMember) => void>,
): DataColumn<CompanyMember, MemberQuery['sort']>[] {
  const intl = useIntl();
  const ownId = useUser()?.id;
  const isOwner = useCompany()?.role === 'owner';

  function actionsOf(member: CompanyMember): MenuAction[] {
    if (member.role === 'owner' && !isOwner) return [];
    return [
      { label: intl.formatMessage({ id: 'member.edit' }), icon: Pencil, onAction: () => on.edit(member) },
      {
        label: intl.formatMessage({ id: 'member.remove' }),
        icon: UserMinus,
        isDestructive: true,
        onAction: () => on.remove(member),
      },
    ];
  }

  function titleOf(member: CompanyMember): string {
    const name = nameOfMember(member);
    return member.id === ownId ? intl.formatMessage({ id: 'member.you' }, { name }) : name;
  }

  return [
    {
      header: intl.formatMessage({ id: 'member.title' }),
      sort: 'name',
      cell: (member) => (
        <>
          {titleOf(member)}
          {member.name && <CellDetail>{member.address}</CellDetail>}
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'member.role' }),
      cell: ({ role }) => intl.formatMessage({ id: `role.${role}` }),
    },
    {
      header: intl.formatMessage({ id: 'sites.title' }),
      cell: ({ siteIds }) => <SiteLimitText siteIds={siteIds} />,
    },
    {
      header: intl.formatMessage({ id: 'member.secondFactor' }),
      cell: ({ hasSecondFactor }) =>
        intl.formatMessage({ id: hasSecondFactor ? 'member.secondFactor.on' : 'member.secondFactor.off' }),
    },
    {
      header: intl.formatMessage({ id: 'member.joined' }),
      sort: 'joinedAt',
      align: 'end',
      cell: ({ joinedAt }) => intl.formatDate(joinedAt, { dateStyle: 'medium' }),
    },
    actionsColumn(intl, { nameOf: nameOfMember, actionsOf }),
  ];
}
