import type { UseQueryResult } from '@tanstack/react-query';
import { type Alarm, alarmRoutes, type AlarmSummary } from '@valvur/contracts';
import { type Freshness, useResource, useWholeList } from './hooks.ts';

/** An alarm follows its gateway to another site with no event of its own, and the poll catches that. */
export const ALARM_FRESHNESS: Freshness = { changedBy: ['alerts.alarm.'], pollMs: 30_000 };

/** Firing or acknowledged: taking an alarm on does not end the trouble. */
export function useOpenAlarms(): UseQueryResult<Alarm[]> {
  return useWholeList(alarmRoutes.listAlarms, { open: true }, ALARM_FRESHNESS);
}

/** One query for the menu's badge and the overview, so that they never disagree. */
export function useAlarmSummary(siteId?: string): UseQueryResult<AlarmSummary> {
  return useResource(alarmRoutes.getAlarmSummary, { query: { siteId } }, ALARM_FRESHNESS);
}
