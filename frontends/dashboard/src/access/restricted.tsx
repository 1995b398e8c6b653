import { ApiKeyScope, type Permission, permissionsOf, roleAllows } from '@valvur/contracts';
import { useCan, useCompany } from '@valvur/sdk';
import { Card, EmptyState, Page } from '@valvur/ui';
import { Lock } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { useIntl } from 'react-intl';
import type { MessageId } from '../locale/messages.ts';

/** A page for those with a permission. Others are told whom it is for, and nothing is fetched for them. */
export function restricted(
  permission: Permission,
  titleId: MessageId,
  Content: ComponentType,
): ComponentType {
  const reasonId = reasonFor(permission);

  return function RestrictedPage(): ReactNode {
    const intl = useIntl();
    const company = useCompany();
    if (useCan(permission)) return <Content />;
    const isWithheld = company && permissionsOf(company).includes(permission);
    return (
      <Page title={intl.formatMessage({ id: titleId })}>
        <Card>
          <EmptyState
            icon={Lock}
            title={intl.formatMessage({ id: 'notPermitted.title' })}
            description={intl.formatMessage({ id: isWithheld ? 'notPermitted.suspended' : reasonId })}
          />
        </Card>
      </Page>
    );
  };
}

function reasonFor(permission: Permission): MessageId {
  if (roleAllows('operator', permission)) return 'notPermitted.operators';
  if (!roleAllows('admin', permission)) return 'notPermitted.owners';
  // What a key can be given is also open to an admin who is limited to sites.
  return ApiKeyScope.safeParse(permission).success ? 'notPermitted.anyAdmin' : 'notPermitted.admins';
}
