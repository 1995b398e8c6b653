import { type DemoRequest, demoRequestRoutes, DemoRequestState } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { FormDialog } from '@valvur/sdk/panel';
import { Button, ButtonRow, PlainText, Select } from '@valvur/ui';
import { FilePlus2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useFinish } from '../../forms/useFinish.ts';
import { useStartOffer } from '../offers/offer-origin.ts';
import { ContactFacts } from './ContactFacts.tsx';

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
