import {
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useMutation,
  type UseMutationResult,
} from '@tanstack/react-query';
import { type InboxItem, inboxRoutes, type InboxSummary } from '@valvur/contracts';
import { usePlatform, useResource } from '@valvur/sdk';
import { showToast } from '@valvur/ui';
import { useIntl } from 'react-intl';

const { getInboxSummary, listInbox, markInboxRead } = inboxRoutes;

const PAGE_SIZE = 20;
const CHANGED_BY = ['notifications.delivery.'];

export function useUnreadCount(): number {
  // Reading an item on another device raises no event.
  return useResource(getInboxSummary, {}, { changedBy: CHANGED_BY, pollMs: 60_000 }).data?.unread ?? 0;
}

export function useInboxItems(): UseInfiniteQueryResult<InboxItem[]> {
  const { api } = usePlatform();
  return useInfiniteQuery({
    queryKey: [listInbox.path, 'pages'],
    queryFn: ({ pageParam: cursor, signal }) =>
      api.call(listInbox, { query: { limit: PAGE_SIZE, cursor } }, signal),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
    meta: { changedBy: CHANGED_BY },
    // Each opening starts at the first page, so it does not refetch all that an earlier one loaded.
    gcTime: 0,
  });
}

/** A toast tells of a failure, since opening an item closes the list. */
export function useMarkRead(): UseMutationResult<InboxSummary, Error, { id: string; andOlder: boolean }> {
  const intl = useIntl();
  const { api, refresher } = usePlatform();
  return useMutation({
    mutationFn: (body) => api.call(markInboxRead, { body }),
    onSuccess: () => {
      for (const { path } of [getInboxSummary, listInbox]) refresher.refresh({ queryKey: [path] });
    },
    onError: () => showToast({ message: intl.formatMessage({ id: 'inbox.markFailed' }), type: 'error' }),
  });
}
