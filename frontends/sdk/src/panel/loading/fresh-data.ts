import type { UseQueryResult } from '@tanstack/react-query';

/** A form keeps what it started with, so it must not start with a cached copy that has since changed. */
export function freshData<Data>(query: UseQueryResult<Data>): Data | undefined {
  return query.isFetchedAfterMount || !query.isFetching ? query.data : undefined;
}
