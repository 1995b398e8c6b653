import type { Gateway, SendCommand } from '@valvur/contracts';
import { ConfirmationDialog, ErrorNotice, useDraft } from '@valvur/sdk/panel';
import { Button, Form, FormActions, Notice, Select } from '@valvur/ui';
import { Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { SensorPicker } from '../sensors/SensorPicker.tsx';
import { type Action, type CommandDraft, isSwitching, parseCommand } from './command-draft.ts';
import { commandInWords } from './command-words.ts';
import { useSendCommand } from './useSendCommand.ts';

export function CommandForm({ gateway, actions }: { gateway: Gateway; actions: Action[] }): ReactNode {
  const intl = useIntl();
  const { send, command, isPending, error } = useSendCommand();
  const [toConfirm, setToConfirm] = useState<SendCommand>();
  const { draft, change, errorOf, submit } = useDraft({}, (typed: CommandDraft) =>
    parseCommand(typed, gateway.id),
  );

  function sendOrAsk(body: SendCommand): void {
    if (body.type !== 'restart') send(body);
    else if (!isPending) setToConfirm(body);
  }

  function confirm(body: SendCommand): void {
    setToConfirm(undefined);
    send(body);
  }

  return (
    <>
      <Form onSubmit={() => submit(sendOrAsk)}>
        <Select
          label={intl.formatMessage({ id: 'command.title' })}
          placeholder={intl.formatMessage({ id: 'form.select' })}
          options={actions.map((id) => ({ id, label: intl.formatMessage({ id: `command.type.${id}` }) }))}
          value={draft.action}
          error={errorOf('action')}
          onChange={(action) => change({ action })}
        />
        {isSwitching(draft.action) && (
          <SensorPicker
            label={intl.formatMessage({ id: 'command.relay' })}
            gatewayId={gateway.id}
            switchable
            value={draft.sensorId}
            error={errorOf('sensorId')}
            onChange={(sensor) => change({ sensorId: sensor?.id })}
          />
        )}
        {command && (
          <Notice tone={command.state === 'timed_out' ? 'warning' : 'neutral'}>
            <FormattedMessage
              id={`command.outcome.${command.state}`}
              values={{ command: commandInWords(intl, command) }}
            />
          </Notice>
        )}
        <ErrorNotice error={error} />
        <FormActions>
          <Button type="submit" variant="primary" icon={Send} isPending={isPending}>
            <FormattedMessage id="form.send" />
          </Button>
        </FormActions>
      </Form>
      {toConfirm && (
        <ConfirmationDialog
          name={gateway.name}
          wording={{
            title: intl.formatMessage({ id: 'command.restart.title' }, { name: gateway.name }),
            warning: intl.formatMessage({ id: 'command.restart.warning' }),
            yes: intl.formatMessage({ id: 'command.restart.yes' }),
          }}
          onConfirm={() => confirm(toConfirm)}
          onClose={() => setToConfirm(undefined)}
        />
      )}
    </>
  );
}
