import { type Contact, type ContactDetails, contactRoutes } from '@valvur/contracts';
import { useCommand, useLanguage } from '@valvur/sdk';
import { FormDialog, useAnnounceChange, useDraft } from '@valvur/sdk/panel';
import { FieldRow, TextField, TimeZoneSelect } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { LanguageField } from '../LanguageField.tsx';
import { contactDraftOf, parseContact } from './contact-draft.ts';

interface ContactDialogProps {
  /** Without one, it adds a contact. */
  contact?: Contact;
  onSaved: (contact: Contact) => void;
  onClose: () => void;
}

export function ContactDialog({ contact, onSaved, onClose }: ContactDialogProps): ReactNode {
  const intl = useIntl();
  const create = useCommand(contactRoutes.createContact);
  const update = useCommand(contactRoutes.updateContact);
  const announce = useAnnounceChange();
  const { draft, change, errorOf, submit } = useDraft(contactDraftOf(contact, useLanguage()), parseContact);

  function onSuccess(saved: Contact): void {
    announce(intl.formatMessage({ id: 'notifications.saved' }, { name: saved.name }));
    onSaved(saved);
  }

  function save(body: ContactDetails): void {
    if (contact) update.mutate({ params: { id: contact.id }, body }, { onSuccess });
    else create.mutate({ body }, { onSuccess });
  }

  return (
    <FormDialog
      title={intl.formatMessage({ id: contact ? 'contact.edit' : 'contact.add' })}
      submitLabel={intl.formatMessage({ id: 'form.save' })}
      command={contact ? update : create}
      onSubmit={() => submit(save)}
      onClose={onClose}
    >
      <TextField
        label={intl.formatMessage({ id: 'form.name' })}
        value={draft.name}
        error={errorOf('name')}
        onChange={(name) => change({ name })}
      />
      <TextField
        type="email"
        label={intl.formatMessage({ id: 'delivery.channel.email' })}
        value={draft.email}
        error={errorOf('email')}
        onChange={(email) => change({ email })}
      />
      <TextField
        type="tel"
        label={intl.formatMessage({ id: 'contact.phone' })}
        description={intl.formatMessage({ id: 'contact.phone.description' })}
        value={draft.phone}
        error={errorOf('phone')}
        onChange={(phone) => change({ phone })}
      />
      <FieldRow>
        <LanguageField value={draft.language} onChange={(language) => change({ language })} />
        <TimeZoneSelect
          label={intl.formatMessage({ id: 'form.timeZone' })}
          placeholder={intl.formatMessage({ id: 'contact.siteZone' })}
          value={draft.timeZone}
          onChange={(timeZone) => change({ timeZone })}
        />
      </FieldRow>
    </FormDialog>
  );
}
