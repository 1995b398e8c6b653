import { PASSWORD_LENGTH } from '@valvur/contracts';
import { TextField } from '@valvur/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useIntl } from 'react-intl';
import type { MessageId } from '../locale/messages.ts';
import type { FieldState } from './useFields.ts';

interface Kind extends Pick<ComponentProps<typeof TextField>, 'type' | 'inputMode' | 'autoComplete'> {
  label: MessageId;
  hint?: MessageId;
}

/** What browsers and password managers go by. */
const KINDS = {
  address: { label: 'field.address', autoComplete: 'username', inputMode: 'email' },
  email: { label: 'field.email', type: 'email', autoComplete: 'username' },
  phone: { label: 'field.phone', type: 'tel', autoComplete: 'tel', hint: 'field.phone.hint' },
  fullName: { label: 'field.fullName', autoComplete: 'name' },
  companyName: { label: 'field.companyName', autoComplete: 'organization' },
  factorName: { label: 'field.factorName', hint: 'field.factorName.hint' },
  password: { label: 'field.password', type: 'password', autoComplete: 'current-password' },
  newPassword: {
    label: 'field.newPassword',
    type: 'password',
    autoComplete: 'new-password',
    hint: 'field.newPassword.hint',
  },
  confirmation: { label: 'field.confirmation', type: 'password', autoComplete: 'new-password' },
  cause: { label: 'field.cause' },
  action: { label: 'field.action' },
  code: { label: 'field.code', inputMode: 'numeric', autoComplete: 'one-time-code' },
} satisfies Record<string, Kind>;

interface FieldProps extends FieldState {
  kind: keyof typeof KINDS;
  /** In place of the kind's own. */
  label?: MessageId;
}

export function Field({ kind, label, ...state }: FieldProps): ReactNode {
  const intl = useIntl();
  const { label: ownLabel, hint, ...input }: Kind = KINDS[kind];
  return (
    <TextField
      {...input}
      {...state}
      label={intl.formatMessage({ id: label ?? ownLabel })}
      description={hint && intl.formatMessage({ id: hint }, PASSWORD_LENGTH)}
    />
  );
}
