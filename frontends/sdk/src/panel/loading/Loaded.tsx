import { Card, Skeleton, StaleState } from '@valvur/ui';
import type { ReactNode } from 'react';
import { LoadFailure } from './LoadFailure.tsx';

/** The part of a query's result that decides what to show. */
export interface Loadable<Data> {
  data: Data | undefined;
  dataUpdatedAt?: number;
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
  const { data, dataUpdatedAt, error, refetch } = query;

  if (data !== undefined) {
    return (
      <>
        {error && <StaleState updatedAt={dataUpdatedAt} onRetry={() => void refetch()} />}
        {children(data)}
      </>
    );
  }
  if (!error) return <Skeleton height={height} />;
  return (
    <Card>
      <LoadFailure error={error} onRetry={refetch} />
    </Card>
  );
}
