import { useEffect } from 'react';
import { usePlatform } from '#singletons';
import { useStore } from '../platform/store.ts';
import type { RealtimeStatus } from './realtime-client.ts';

export function useRealtimeStatus(): RealtimeStatus {
  return useStore(usePlatform().realtime.status);
}

/** Refetches each query when an event changes it, and all of them after a reconnect. A layout calls it once. */
export function useChangeFeed(): void {
  const { realtime, refresher } = usePlatform();
  useEffect(
    () =>
      realtime.subscribe(
        { name: 'changes' },
        {
          onSubscribed: () => refresher.refresh(),
          onChanges: (eventTypes) => refresher.refreshAfter(eventTypes),
        },
      ),
    [realtime, refresher],
  );
}
