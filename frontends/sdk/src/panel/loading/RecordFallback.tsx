import { Card, EmptyState, Page, Skeleton } from '@valvur/ui';
import { SearchX } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { ApiError } from '#singletons';
import { errorMessageOf } from './error-message.ts';
import type { Loadable } from './Loaded.tsx';
import { LoadFailure } from './LoadFailure.tsx';

interface RecordFallbackProps extends Pick<ComponentProps<typeof Page>, 'title' | 'parent'> {
  query: Pick<Loadable<unknown>, 'error' | 'refetch'>;
}

/** One record's page until the record is there: loading, not found or failed. */
export function RecordFallback({ query: { error, refetch }, ...heading }: RecordFallbackProps): ReactNode {
  const intl = useIntl();
  return (
    <Page {...heading}>
      {error ? (
        <Card>
          {error instanceof ApiError && error.status === 404 ? (
            <EmptyState
              icon={SearchX}
              title={intl.formatMessage({ id: 'error.notFound' })}
              description={intl.formatMessage({ id: errorMessageOf(error) })}
            />
          ) : (
            <LoadFailure error={error} onRetry={refetch} />
          )}
        </Card>
      ) : (
        <Skeleton height="20rem" />
      )}
    </Page>
  );
}
