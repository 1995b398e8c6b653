import { alarmIn, type Matter } from '../deliveries/envelope.ts';

export const ALARMS_PATH = '/backend/alarms';
export const NOTIFICATIONS_PATH = '/backend/notifications';

/** The panel's page about a matter. */
export function pathOf(matter: Matter): string {
  const alarm = alarmIn(matter);
  return alarm ? `${ALARMS_PATH}/${alarm.alarmId}` : NOTIFICATIONS_PATH;
}
