import type { UseQueryResult } from '@tanstack/react-query';
import { type Alarm, alarmRoutes } from '@valvur/contracts';
import { type Freshness, useWholeList } from './hooks.ts';

/** Deleting a gateway erases its alarms a moment later, with no event of their own. */
const FRESHNESS: Freshness = { changedBy: ['alerts.alarm.', 'devices.gateway.deleted'], pollMs: 60_000 };

/** One query for the menu's badge and for every page, so that they never disagree. */
export function useFiringAlarms(): UseQueryResult<Alarm[]> {
  return useWholeList(alarmRoutes.listAlarms, { state: 'firing' }, FRESHNESS);
}
