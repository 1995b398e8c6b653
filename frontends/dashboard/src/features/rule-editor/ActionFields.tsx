import type { AddressAction } from '@valvur/contracts';
import { FieldRow, FormText, Select, TextField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { SensorPicker } from '../sensors/SensorPicker.tsx';
import type { ActionDraft } from './action-draft.ts';
import { RecipientField } from './RecipientField.tsx';

const LANGUAGE_CHOICES = ['theirs', 'tr', 'en'] as const;

interface ActionFieldsProps<Action = ActionDraft> {
  action: Action;
  error: string | undefined;
  onChange: (action: ActionDraft) => void;
}

export function ActionFields({ action, error, onChange }: ActionFieldsProps): ReactNode {
  switch (action.type) {
    case 'email':
    case 'sms':
      return <AddressFields action={action} error={error} onChange={onChange} />;
    case 'push':
    case 'webhook':
    case 'scenario':
      return (
        <RecipientField
          type={action.type}
          value={action.id}
          error={error}
          onChange={(id) => onChange({ ...action, id })}
        />
      );
    case 'owners':
      return (
        <div>
          <FormattedMessage id="deed.type.owners" />
          <FormText>
            <FormattedMessage id="deed.owners.description" />
          </FormText>
        </div>
      );
    case 'switch':
      return <SwitchFields action={action} error={error} onChange={onChange} />;
  }
}

function AddressFields({ action, error, onChange }: ActionFieldsProps<AddressAction>): ReactNode {
  const intl = useIntl();
  const isSms = action.type === 'sms';
  return (
    <FieldRow>
      <TextField
        type={isSms ? 'tel' : 'email'}
        label={intl.formatMessage({ id: `deed.to.${action.type}` })}
        description={isSms ? intl.formatMessage({ id: 'deed.sms.description' }) : undefined}
        value={action.to}
        error={error}
        onChange={(to) => onChange({ ...action, to })}
      />
      <Select
        label={intl.formatMessage({ id: 'deed.language' })}
        options={LANGUAGE_CHOICES.map((id) => ({
          id,
          label: intl.formatMessage({ id: `deed.language.${id}` }),
        }))}
        value={action.language ?? 'theirs'}
        onChange={(id) => onChange({ ...action, language: id === 'theirs' ? undefined : id })}
      />
    </FieldRow>
  );
}

function SwitchFields(props: ActionFieldsProps<Extract<ActionDraft, { type: 'switch' }>>): ReactNode {
  const { action, error, onChange } = props;
  const intl = useIntl();
  return (
    <FieldRow>
      <SensorPicker
        switchable
        label={intl.formatMessage({ id: 'deed.to.switch' })}
        value={action.id || undefined}
        error={error}
        onChange={(sensor) => onChange({ ...action, id: sensor?.id ?? '' })}
      />
      <Select
        label={intl.formatMessage({ id: 'deed.switch.command' })}
        options={[
          { id: 'on', label: intl.formatMessage({ id: 'command.turnOn' }) },
          { id: 'off', label: intl.formatMessage({ id: 'command.turnOff' }) },
        ]}
        value={action.on ? 'on' : 'off'}
        onChange={(id) => onChange({ ...action, on: id === 'on' })}
      />
    </FieldRow>
  );
}
