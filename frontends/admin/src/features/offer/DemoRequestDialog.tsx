import { type DemoRequest, demoRequestRoutes, DemoRequestState } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { FormDialog, useAnnounceChange } from '@valvur/sdk/panel';
import { Card, FactList, PlainText, Select } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import styles from './DemoRequests.module.css';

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
  const announce = useAnnounceChange();
  const [state, setState] = useState(request.state);
  const { id, email, phone } = request;

  function finish(): void {
    announce(intl.formatMessage({ id: 'demo.marked' }));
    onClose();
  }

  const facts = [
    {
      label: intl.formatMessage({ id: 'form.email' }),
      value: (
        <a className={styles.link} href={`mailto:${email}`}>
          {email}
        </a>
      ),
    },
    {
      label: intl.formatMessage({ id: 'form.phone' }),
      value: (
        <a className={styles.link} href={`tel:${phone.replaceAll(/[^\d+]/g, '')}`}>
          {phone}
        </a>
      ),
    },
    {
      label: intl.formatMessage({ id: 'form.language' }),
      value: intl.formatMessage({ id: `language.${request.language}` }),
    },
    {
      label: intl.formatMessage({ id: 'demo.receivedAt' }),
      value: intl.formatDate(request.receivedAt, { dateStyle: 'medium', timeStyle: 'short' }),
    },
    { label: intl.formatMessage({ id: 'demo.clientAddress' }), value: request.clientAddress },
  ];

  return (
    <FormDialog
      title={request.name}
      submitLabel={intl.formatMessage({ id: 'form.save' })}
      command={mark}
      onSubmit={() => mark.mutate({ params: { id }, body: { state } }, { onSuccess: finish })}
      onClose={onClose}
    >
      <PlainText>{request.message}</PlainText>
      <Card>
        <FactList facts={facts} />
      </Card>
      <Select
        label={intl.formatMessage({ id: 'list.state' })}
        options={DemoRequestState.options.map((each) => ({
          id: each,
          label: intl.formatMessage({ id: `demo.state.${each}` }),
        }))}
        value={state}
        onChange={setState}
      />
    </FormDialog>
  );
}
