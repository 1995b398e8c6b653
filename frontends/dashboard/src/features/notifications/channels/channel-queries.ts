import type { UseQueryResult } from '@tanstack/react-query';
import { type ChannelHealth, channelRoutes, type Outlets } from '@valvur/contracts';
import { useResource } from '@valvur/sdk';

export const OUTLET_IDS = ['email', 'smsTurkey', 'smsElsewhere'] as const;

export function useOutlets(): UseQueryResult<Outlets> {
  return useResource(channelRoutes.getOutlets, {});
}

/** An attempt that will be repeated makes no event, so it is polled too. */
export function useChannelHealth(): UseQueryResult<ChannelHealth> {
  return useResource(channelRoutes.getChannelHealth, {}, { changedBy: ['notifications.'], pollMs: 30_000 });
}
