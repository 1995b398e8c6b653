import type { UseQueryResult } from '@tanstack/react-query';
import { fleetRoutes, type FleetSummary, type SiteFilter } from '@valvur/contracts';
import { useResource } from '@valvur/sdk';

/** For what changes without an event: messages, readings and the time of the last one. */
export const OVERVIEW_POLL_MS = 10_000;

export const ROWS_PER_WIDGET = 5;

export function useFleetSummary({ siteId }: SiteFilter): UseQueryResult<FleetSummary> {
  return useResource(
    fleetRoutes.getFleetSummary,
    { query: { siteId } },
    { changedBy: ['devices.gateway.', 'devices.sensor.', 'identity.site.'], pollMs: OVERVIEW_POLL_MS },
  );
}
