import { FailedState } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { errorMessageOf } from './error-message.ts';

export function LoadFailure({ error, onRetry }: { error: Error; onRetry: () => unknown }): ReactNode {
  const intl = useIntl();
  return (
    <FailedState
      title={intl.formatMessage({ id: 'error.title' })}
      description={intl.formatMessage({ id: errorMessageOf(error) })}
      onRetry={() => void onRetry()}
    />
  );
}
