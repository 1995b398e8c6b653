import { type CompanyMember, MemberQuery, memberRoutes } from '@valvur/contracts';
import type { Freshness } from '@valvur/sdk';
import { ListTable, usePagedList } from '@valvur/sdk/panel';
import { Button, FilterBar, Page, SearchField, useTableView } from '@valvur/ui';
import { UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { restricted } from '../../access/restricted.tsx';
import { RemovalDialog } from '../../forms/RemovalDialog.tsx';
import { InviteDialog } from './InviteDialog.tsx';
import { nameOfMember } from './member-name.ts';
import { MemberDialog } from './MemberDialog.tsx';
import { OpenInvitations } from './OpenInvitations.tsx';
import { RoleGuide } from './RoleGuide.tsx';
import { useMemberColumns } from './useMemberColumns.tsx';

const FIELDS = MemberQuery.pick({ search: true, sort: true }).shape;
const FRESHNESS: Freshness = { changedBy: ['identity.company.member-'] };

export const MemberListPage = restricted('members:manage', 'members.title', MemberList);

function MemberList(): ReactNode {
  const intl = useIntl();
  const view = useTableView(FIELDS);
  const list = usePagedList(memberRoutes.listMembers, view, FRESHNESS);
  const [isInviting, setInviting] = useState(false);
  const [edited, setEdited] = useState<CompanyMember>();
  const [removed, setRemoved] = useState<CompanyMember>();
  const columns = useMemberColumns({ edit: setEdited, remove: setRemoved });
  const title = intl.formatMessage({ id: 'members.title' });

  return (
    <Page
      title={title}
      description={intl.formatMessage({ id: 'members.description' })}
      actions={
        <Button variant="primary" icon={UserPlus} onPress={() => setInviting(true)}>
          <FormattedMessage id="invitation.open" />
        </Button>
      }
    >
      <FilterBar>
        <SearchField
          label={intl.formatMessage({ id: 'members.search' })}
          value={view.values.search}
          onChange={(search) => view.change({ search })}
        />
      </FilterBar>
      {/* It is never empty: whoever reads it is in it. */}
      <ListTable
        label={title}
        view={view}
        list={list}
        columns={columns}
        rowKey={({ id }) => id}
        empty={null}
      />
      <OpenInvitations />
      <RoleGuide />
      {isInviting && <InviteDialog onClose={() => setInviting(false)} />}
      {edited && <MemberDialog member={edited} onClose={() => setEdited(undefined)} />}
      {removed && (
        <RemovalDialog
          subject="member"
          name={nameOfMember(removed)}
          route={memberRoutes.removeMember}
          request={{ params: { id: removed.id } }}
          onClose={() => setRemoved(undefined)}
        />
      )}
    </Page>
  );
}
