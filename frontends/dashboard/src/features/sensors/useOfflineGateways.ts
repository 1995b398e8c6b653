import { type QueryFunctionContext, useQueries } from '@tanstack/react-query';
import { gatewayRoutes } from '@valvur/contracts';
import { usePlatform } from '@valvur/sdk';

/** A presence event does not say whose it is, so each one refetches them all. Beyond a few, polling is cheaper. */
const MOST_FOLLOWED_LIVE = 6;
const POLL_MS = 30_000;

/** Which of the gateways on screen are known not to be connected. */
export function useOfflineGateways(gatewayIds: readonly string[]): ReadonlySet<string> {
  const { api } = usePlatform();
  const ids = [...new Set(gatewayIds)];
  const changedBy = ids.length <= MOST_FOLLOWED_LIVE ? ['devices.gateway.'] : [];
  const gateways = useQueries({
    queries: ids.map((id) => ({
      queryKey: [gatewayRoutes.getGateway.path, 'presence', id],
      queryFn: ({ signal }: QueryFunctionContext) =>
        api.call(gatewayRoutes.getGateway, { params: { id } }, signal),
      meta: { changedBy },
      refetchInterval: POLL_MS,
    })),
  });
  return new Set(ids.filter((_id, index) => gateways[index]?.data?.online === false));
}
