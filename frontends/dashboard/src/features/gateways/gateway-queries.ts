import type { UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';
import { type Gateway, gatewayRoutes } from '@valvur/contracts';
import { type Freshness, usePagedList, useResource, useWholeList } from '@valvur/sdk';

/** `lastSeenAt` changes without an event. */
const FRESHNESS: Freshness = { changedBy: ['devices.'], pollMs: 30_000 };

export function useGateway(id: string): UseQueryResult<Gateway> {
  return useResource(gatewayRoutes.getGateway, { params: { id } }, FRESHNESS);
}

export function useGatewayPages(): UseInfiniteQueryResult<Gateway[]> {
  return usePagedList(gatewayRoutes.listGateways, {}, FRESHNESS);
}

export function useAllGateways(): UseQueryResult<Gateway[]> {
  return useWholeList(gatewayRoutes.listGateways, {}, { changedBy: FRESHNESS.changedBy });
}
