import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { type Gateway, type GatewayQuery, gatewayRoutes, type Page } from '@valvur/contracts';
import { type Freshness, usePlatform, useResource, useWholeList } from '@valvur/sdk';

/** `lastSeenAt` changes without an event. */
const FRESHNESS: Freshness = { changedBy: ['devices.'], pollMs: 30_000 };

export function useGateway(id: string): UseQueryResult<Gateway> {
  return useResource(gatewayRoutes.getGateway, { params: { id } }, FRESHNESS);
}

export function useGatewayPage(query: GatewayQuery): UseQueryResult<Page<Gateway>> {
  return useResource(gatewayRoutes.listGateways, { query }, FRESHNESS);
}

export function useAllGateways(): UseQueryResult<Gateway[]> {
  return useWholeList(gatewayRoutes.listGateways, {}, { changedBy: FRESHNESS.changedBy });
}

/** Fetches nothing without an id. */
export function useGatewayName(id: string | undefined): UseQueryResult<string> {
  const { api } = usePlatform();
  return useQuery({
    queryKey: ['gateway-name', id],
    queryFn: id
      ? async ({ signal }) => (await api.call(gatewayRoutes.getGateway, { params: { id } }, signal)).name
      : skipToken,
  });
}
