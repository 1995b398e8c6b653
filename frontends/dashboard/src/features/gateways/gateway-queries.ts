import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import {
  fleetRoutes,
  type Gateway,
  type GatewayEndpoints,
  type GatewayQuery,
  gatewayRoutes,
  type Page,
} from '@valvur/contracts';
import { type Freshness, usePlatform, useResource } from '@valvur/sdk';

const CHANGED_BY = ['devices.gateway.', 'devices.sensor.', 'identity.site.'];

/** Its facts, last message and refusals change without an event. */
const POLL_MS = { list: 30_000, one: 5000 };

export const GATEWAY_LIST_FRESHNESS: Freshness = { changedBy: CHANGED_BY, pollMs: POLL_MS.list };

/** Fetches nothing without an id. */
export function useGateway(id: string | undefined, pollMs = POLL_MS.one): UseQueryResult<Gateway> {
  const { api } = usePlatform();
  return useQuery({
    queryKey: [gatewayRoutes.getGateway.path, id],
    queryFn: id ? ({ signal }) => api.call(gatewayRoutes.getGateway, { params: { id } }, signal) : skipToken,
    meta: { changedBy: CHANGED_BY },
    refetchInterval: pollMs,
  });
}

export function useGatewayPage(query: GatewayQuery): UseQueryResult<Page<Gateway>> {
  return useResource(gatewayRoutes.listGateways, { query }, GATEWAY_LIST_FRESHNESS);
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

export function useGatewayEndpoints(): UseQueryResult<GatewayEndpoints> {
  return useResource(fleetRoutes.getGatewayEndpoints, {});
}
