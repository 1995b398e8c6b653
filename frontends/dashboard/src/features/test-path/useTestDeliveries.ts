import { useQueries } from '@tanstack/react-query';
import { type Alarm, type Delivery, deliveryRoutes } from '@valvur/contracts';
import { fetchList, usePlatform } from '@valvur/sdk';

interface TestDeliveries {
  /** In the order of the alarms, once all have been read. */
  data: Delivery[][] | undefined;
  error: Error | null;
}

export function useTestDeliveries(alarms: readonly Alarm[], pollMs: number): TestDeliveries {
  const { api } = usePlatform();
  const route = deliveryRoutes.listDeliveries;
  const results = useQueries({
    queries: alarms.map(({ id: alarmId }) => ({
      queryKey: [route.path, 'test', alarmId],
      queryFn: ({ signal }: { signal: AbortSignal }) => fetchList(api, route, { alarmId }, { signal }),
      meta: { changedBy: ['notifications.delivery.'] },
      refetchInterval: pollMs,
    })),
  });
  const lists = results.flatMap(({ data }) => (data ? [data.items] : []));
  return {
    data: lists.length === alarms.length ? lists : undefined,
    error: results.find(({ error }) => error)?.error ?? null,
  };
}
