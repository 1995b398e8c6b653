import { type Invitation, memberRoutes } from '@valvur/contracts';
import { useWholeList } from '@valvur/sdk';
import { Loaded } from '@valvur/sdk/panel';
import { actionsColumn, Card, type Column, type MenuAction, Section, Table } from '@valvur/ui';
import { MailX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { RemovalDialog } from '../../forms/RemovalDialog.tsx';
import { SiteLimitText } from '../sites/SiteLimitText.tsx';

/** Shown only while there are some. */
export function OpenInvitations(): ReactNode {
  const intl = useIntl();
  const query = useWholeList(memberRoutes.listInvitations, {}, { changedBy: ['identity.invitation.'] });
  const [withdrawn, setWithdrawn] = useState<Invitation>();
  const columns = useInvitationColumns(setWithdrawn);
  const title = intl.formatMessage({ id: 'invitations.title' });

  return (
    <>
      {Boolean(query.error ?? query.data?.length) && (
        <Section title={title}>
          <Loaded query={query}>
            {(invitations) => (
              <Card>
                <Table label={title} columns={columns} rows={invitations} rowKey={({ id }) => id} />
              </Card>
            )}
          </Loaded>
        </Section>
      )}
      {withdrawn && (
        <RemovalDialog
          subject="invitation"
          name={withdrawn.email}
          route={memberRoutes.revokeInvitation}
          request={{ params: { id: withdrawn.id } }}
          onClose={() => setWithdrawn(undefined)}
        />
      )}
    </>
  );
}

function useInvitationColumns(onWithdraw: (invitation: Invitation) => void): Column<Invitation>[] {
  const intl = useIntl();

  function actionsOf(invitation: Invitation): MenuAction[] {
    const label = intl.formatMessage({ id: 'invitation.withdraw' });
    return [{ label, icon: MailX, isDestructive: true, onAction: () => onWithdraw(invitation) }];
  }

  return [
    { header: intl.formatMessage({ id: 'invitation.email' }), cell: ({ email }) => email },
    {
      header: intl.formatMessage({ id: 'member.role' }),
      cell: ({ role }) => intl.formatMessage({ id: `role.${role}` }),
    },
    {
      header: intl.formatMessage({ id: 'sites.title' }),
      cell: ({ siteIds }) => <SiteLimitText siteIds={siteIds} />,
    },
    {
      header: intl.formatMessage({ id: 'list.expires' }),
      align: 'end',
      cell: ({ expiresAt }) => intl.formatDate(expiresAt, { dateStyle: 'medium' }),
    },
    actionsColumn(intl, { nameOf: ({ email }) => email, actionsOf }),
  ];
}
