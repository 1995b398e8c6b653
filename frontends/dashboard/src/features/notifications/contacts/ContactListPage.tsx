import { type Contact, contactRoutes } from '@valvur/contracts';
import { usePagedList } from '@valvur/sdk/panel';
import { actionsColumn, Button, type MenuAction } from '@valvur/ui';
import { BookUser, Pencil, Plus, ShieldCheck, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { restricted } from '../../../access/restricted.tsx';
import { RemovalDialog } from '../../../forms/RemovalDialog.tsx';
import { NamedListPage } from '../NamedListPage.tsx';
import { useTestMessage } from '../test-messages/useTestMessage.tsx';
import { useNamedView } from '../useNamedView.ts';
import { contactColumns } from './contact-columns.tsx';
import { ContactDialog } from './ContactDialog.tsx';
import { VerifyPhoneDialog } from './VerifyPhoneDialog.tsx';

type Task = { type: 'edit'; contact?: Contact } | { type: 'verify' | 'delete'; contact: Contact };

export const ContactListPage = restricted('notifications:manage', 'contacts.title', ContactList);

function ContactList(): ReactNode {
  const intl = useIntl();
  const view = useNamedView();
  const list = usePagedList(contactRoutes.listContacts, view, { changedBy: ['notifications.contact.'] });
  const test = useTestMessage(contactRoutes.testContact);
  const [task, setTask] = useState<Task>();
  const close = (): void => setTask(undefined);

  function actionsOf(contact: Contact): MenuAction[] {
    const verify = {
      label: intl.formatMessage({ id: 'contact.verify' }),
      icon: ShieldCheck,
      onAction: () => setTask({ type: 'verify', contact }),
    };
    return [
      ...(needsVerifying(contact) ? [verify] : []),
      test.actionFor(contact),
      {
        label: intl.formatMessage({ id: 'notifications.edit' }),
        icon: Pencil,
        onAction: () => setTask({ type: 'edit', contact }),
      },
      {
        label: intl.formatMessage({ id: 'notifications.delete' }),
        icon: Trash2,
        isDestructive: true,
        onAction: () => setTask({ type: 'delete', contact }),
      },
    ];
  }

  return (
    <NamedListPage
      subject="contacts"
      icon={BookUser}
      view={view}
      list={list}
      columns={[...contactColumns(intl), actionsColumn(intl, { nameOf: ({ name }) => name, actionsOf })]}
      addButton={
        <Button variant="primary" icon={Plus} onPress={() => setTask({ type: 'edit' })}>
          <FormattedMessage id="contact.add" />
        </Button>
      }
    >
      {test.dialog}
      {task?.type === 'edit' && (
        <ContactDialog
          contact={task.contact}
          onSaved={(contact) => setTask(needsVerifying(contact) ? { type: 'verify', contact } : undefined)}
          onClose={close}
        />
      )}
      {task?.type === 'verify' && <VerifyPhoneDialog contact={task.contact} onClose={close} />}
      {task?.type === 'delete' && (
        <RemovalDialog
          subject="contact"
          name={task.contact.name}
          route={contactRoutes.deleteContact}
          request={{ params: { id: task.contact.id } }}
          onClose={close}
        />
      )}
    </NamedListPage>
  );
}

function needsVerifying({ phone, phoneVerified }: Contact): boolean {
  return phone !== null && !phoneVerified;
}
