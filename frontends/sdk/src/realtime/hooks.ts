import { useEffect, useEffectEvent } from 'react';
import { usePlatform } from '#singletons';
import { useStore } from '../platform/store.ts';
import type { RealtimeStatus, TopicListener } from './realtime-client.ts';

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

export function useReadingFeed(
  gatewayId: string,
  listener: Required<Omit<TopicListener, 'onChanges'>>,
): void {
  const { realtime } = usePlatform();
  const onSubscribed = useEffectEvent(listener.onSubscribed);
  const onReadings = useEffectEvent(listener.onReadings);
  useEffect(
    () =>
      realtime.subscribe(
        { name: 'readings', gatewayId },
        { onSubscribed: () => onSubscribed(), onReadings: (readings) => onReadings(readings) },
      ),
    [realtime, gatewayId],
  );
}
