import { type DemoRequest, demoRequestRoutes, DemoRequestState, words } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { FormDialog } from '@valvur/sdk/panel';
import { Button, ButtonRow, LinkButton, PlainText, Select } from '@valvur/ui';
import { FilePlus2, Reply } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useFinish } from '../../forms/useFinish.ts';
import { useStartOffer } from '../offers/offer-origin.ts';
import { ContactFacts } from './ContactFacts.tsx';

const ANSWER_SUBJECT = words('Your Valvur demo request', 'Valvur demo talebiniz');

/** Opens the staff member's own mail program, in the visitor's language. */
function answerLink({ email, language }: DemoRequest): string {
  return `mailto:${encodeURIComponent(email).replace('%40', '@')}?subject=${encodeURIComponent(ANSWER_SUBJECT[language])}`;
}

/** A request in full, and how far it has come. */
export function DemoRequestDialog({
  request,
  onClose,
}: {
  request: DemoRequest;
  onClose: () => void;
}): ReactNode {
  const intl = useIntl();
  const mark = useCommand(demoRequestRoutes.markDemoRequest);
  const finish = useFinish(intl.formatMessage({ id: 'demo.marked' }), onClose);
  const startOffer = useStartOffer();
  const [state, setState] = useState(request.state);

  return (
    <FormDialog
      title={request.name}
      submitLabel={intl.formatMessage({ id: 'form.save' })}
      command={mark}
      onSubmit={() => mark.mutate({ params: { id: request.id }, body: { state } }, finish)}
      onClose={onClose}
    >
      <PlainText>{request.message}</PlainText>
      <ContactFacts
        request={request}
        more={[{ label: intl.formatMessage({ id: 'demo.clientAddress' }), value: request.clientAddress }]}
      />
      <ButtonRow>
        <LinkButton icon={Reply} to={answerLink(request)}>
          <FormattedMessage id="demo.answer" />
        </LinkButton>
        <Button icon={FilePlus2} onPress={() => startOffer({ demo: request })}>
          <FormattedMessage id="offers.make" />
        </Button>
      </ButtonRow>
      <Select
        label={intl.formatMessage({ id: 'list.state' })}
        options={DemoRequestState.options.map((id) => ({
          id,
          label: intl.formatMessage({ id: `demo.state.${id}` }),
        }))}
        value={state}
        onChange={setState}
      />
    </FormDialog>
  );
}
