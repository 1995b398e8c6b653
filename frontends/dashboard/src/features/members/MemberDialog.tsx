import { type CompanyMember, type MemberAccess, memberRoutes } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { FormDialog, useAnnounceChange, useDraft } from '@valvur/sdk/panel';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useAllSites } from '../sites/site-queries.ts';
import { parseAccess } from './access-draft.ts';
import { AccessFields } from './AccessFields.tsx';
import { nameOfMember } from './member-name.ts';

export function MemberDialog({ member, onClose }: { member: CompanyMember; onClose: () => void }): ReactNode {
  const intl = useIntl();
  const update = useCommand(memberRoutes.updateMember);
  const announce = useAnnounceChange();
  const sites = useAllSites().data;
  const { submit, ...fields } = useDraft(member, (draft: MemberAccess) => parseAccess(draft, sites));
  const name = nameOfMember(member);

  function save(body: MemberAccess): void {
    update.mutate({ params: { id: member.id }, body }, { onSuccess: finish });
  }

  function finish(): void {
    announce(intl.formatMessage({ id: 'member.saved' }, { name }));
    onClose();
  }

  return (
    <FormDialog
      title={intl.formatMessage({ id: 'member.dialog' }, { name })}
      submitLabel={intl.formatMessage({ id: 'form.save' })}
      command={update}
      onSubmit={() => submit(save)}
      onClose={onClose}
    >
      <AccessFields {...fields} />
    </FormDialog>
  );
}
