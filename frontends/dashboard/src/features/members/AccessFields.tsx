import { type MemberAccess, ROLES } from '@valvur/contracts';
import { useCompany } from '@valvur/sdk';
import type { DraftFields } from '@valvur/sdk/panel';
import { Select } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { SiteLimitField } from '../sites/SiteLimitField.tsx';

/** A role and its sites. Only an owner makes an owner, and an owner has every site. */
export function AccessFields({ draft, errorOf, change }: DraftFields<MemberAccess>): ReactNode {
  const intl = useIntl();
  const isOwner = useCompany()?.role === 'owner';
  const offered = ROLES.filter((role) => isOwner || role !== 'owner');

  return (
    <>
      <Select
        label={intl.formatMessage({ id: 'member.role' })}
        description={intl.formatMessage({ id: `role.${draft.role}.description` })}
        options={offered.map((id) => ({ id, label: intl.formatMessage({ id: `role.${id}` }) }))}
        value={draft.role}
        onChange={(role) => change({ role })}
      />
      {draft.role !== 'owner' && (
        <SiteLimitField
          description={intl.formatMessage({
            id: draft.role === 'admin' ? 'member.siteLimit.admin' : 'member.siteLimit',
          })}
          value={draft.siteIds}
          error={errorOf('siteIds')}
          onChange={(siteIds) => change({ siteIds })}
        />
      )}
    </>
  );
}
