import type { UseQueryResult } from '@tanstack/react-query';
import { type Alarm, alarmRoutes } from '@valvur/contracts';
import { useWholeList } from './hooks.ts';

/** One query for the menu's badge and for every page, so that they never disagree. */
export function useFiringAlarms(): UseQueryResult<Alarm[]> {
  return useWholeList(alarmRoutes.listAlarms, { state: 'firing' }, { changedBy: ['alerts.alarm.'] });
}
