import { Card, FailedState, Notice, Skeleton } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { errorMessageOf } from './error-message.ts';

/** The part of a query's result that decides what to show. */
export interface Loadable<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch: () => unknown;
}

interface LoadedProps<Data> {
  query: Loadable<Data>;
  /** The skeleton's. */
  height?: string;
  children: (data: Data) => ReactNode;
}

/** Every query's loading, failed and out-of-date states. What was once loaded stays, with a warning. */
export function Loaded<Data>({ query, height, children }: LoadedProps<Data>): ReactNode {
  const intl = useIntl();
  const { data, error, refetch } = query;

  if (data !== undefined) {
    return (
      <>
        {error && (
          <Notice tone="warning">
            <FormattedMessage id="error.outOfDate" />
          </Notice>
        )}
        {children(data)}
      </>
    );
  }
  if (!error) return <Skeleton height={height} />;
  return (
    <Card>
      <FailedState
        title={intl.formatMessage({ id: 'error.title' })}
        description={intl.formatMessage({ id: errorMessageOf(error) })}
        onRetry={() => void refetch()}
      />
    </Card>
  );
}
