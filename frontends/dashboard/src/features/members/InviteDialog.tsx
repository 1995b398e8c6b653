import { type Invitation, memberRoutes } from '@valvur/contracts';
import { useCommand, useLanguage } from '@valvur/sdk';
import { FormDialog, useAnnounceChange, useDraft } from '@valvur/sdk/panel';
import { TextField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useAllSites } from '../sites/site-queries.ts';
import { type InvitationDraft, parseInvitation } from './access-draft.ts';
import { AccessFields } from './AccessFields.tsx';

const BLANK: InvitationDraft = { email: '', role: 'viewer', siteIds: null };

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const invite = useCommand(memberRoutes.createInvitation);
  const announce = useAnnounceChange();
  const sites = useAllSites().data;
  const { submit, ...fields } = useDraft(BLANK, (draft: InvitationDraft) => parseInvitation(draft, sites));

  function send(invitation: InvitationDraft): void {
    invite.mutate({ body: { ...invitation, language } }, { onSuccess: finish });
  }

  function finish({ email }: Invitation): void {
    announce(intl.formatMessage({ id: 'invitation.sent' }, { email }));
    onClose();
  }

  return (
    <FormDialog
      title={intl.formatMessage({ id: 'invitation.open' })}
      submitLabel={intl.formatMessage({ id: 'invitation.send' })}
      command={invite}
      onSubmit={() => submit(send)}
      onClose={onClose}
    >
      <TextField
        label={intl.formatMessage({ id: 'invitation.email' })}
        description={intl.formatMessage({ id: 'invitation.email.description' })}
        type="email"
        value={fields.draft.email}
        error={fields.errorOf('email')}
        onChange={(email) => fields.change({ email })}
      />
      <AccessFields {...fields} />
    </FormDialog>
  );
}
