import { PASSWORD_LENGTH } from '@valvur/contracts';
import { Notice } from '@valvur/ui';
import type { ReactNode } from 'react';
import { type IntlShape, useIntl } from 'react-intl';
import { messagesFor } from './failures.ts';

export function Failure({ error }: { error: Error | null }): ReactNode {
  const intl = useIntl();
  return error && <Notice tone="danger">{describeFailure(intl, error)}</Notice>;
}

export function describeFailure(intl: IntlShape, error: Error): string {
  return messagesFor(error)
    .map((id) => intl.formatMessage({ id }, PASSWORD_LENGTH))
    .join(' ');
}
