import { type Contact, contactRoutes } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { ErrorNotice, FormDialog, type ParsedDraft, useAnnounceChange, useDraft } from '@valvur/sdk/panel';
import { Button, ButtonRow, FormText, TextField } from '@valvur/ui';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { OutletNotice } from '../channels/OutletNotice.tsx';
import { LiveDeliveries } from '../test-messages/LiveDeliveries.tsx';

interface CodeDraft {
  code: string;
}

function parseCode(draft: CodeDraft): ParsedDraft<CodeDraft, string> {
  const code = draft.code.replaceAll(/\s/g, '');
  return /^\d{6}$/.test(code) ? { value: code, errors: {} } : { errors: { code: 'contact.code.invalid' } };
}

/** The code can be typed without sending one, since the contact may read it out after the dialog was closed. */
export function VerifyPhoneDialog({
  contact,
  onClose,
}: {
  contact: Contact;
  onClose: () => void;
}): ReactNode {
  const { id, name, phone } = contact;
  const intl = useIntl();
  const send = useCommand(contactRoutes.sendPhoneCode);
  const verify = useCommand(contactRoutes.verifyPhone);
  const announce = useAnnounceChange();
  const { draft, change, errorOf, submit } = useDraft({ code: '' }, parseCode);

  function onSuccess(): void {
    announce(intl.formatMessage({ id: 'contact.verify.done' }, { name }));
    onClose();
  }

  return (
    <FormDialog
      title={intl.formatMessage({ id: 'contact.verify' })}
      submitLabel={intl.formatMessage({ id: 'contact.verify.submit' })}
      command={verify}
      onSubmit={() => submit((code) => verify.mutate({ params: { id }, body: { code } }, { onSuccess }))}
      onClose={onClose}
    >
      <FormText>
        <FormattedMessage id="contact.verify.description" values={{ name, phone }} />
      </FormText>
      <OutletNotice />
      <ButtonRow>
        <Button icon={Send} isPending={send.isPending} onPress={() => send.mutate({ params: { id } })}>
          <FormattedMessage id={send.isIdle ? 'contact.code.send' : 'contact.code.resend'} />
        </Button>
      </ButtonRow>
      <ErrorNotice error={send.error} />
      {send.data && <LiveDeliveries ids={send.data.deliveryIds} />}
      <TextField
        label={intl.formatMessage({ id: 'contact.code' })}
        inputMode="numeric"
        value={draft.code}
        error={errorOf('code')}
        onChange={(code) => change({ code })}
      />
    </FormDialog>
  );
}
