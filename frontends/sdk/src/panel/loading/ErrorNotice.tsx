import { Notice } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { errorMessageOf } from './error-message.ts';

export function ErrorNotice({ error }: { error: Error | null }): ReactNode {
  if (!error) return null;
  return (
    <Notice tone="danger">
      <FormattedMessage id={errorMessageOf(error)} />
    </Notice>
  );
}
