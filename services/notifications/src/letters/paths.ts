import { alarmIn, type Matter } from '../deliveries/envelope.ts';

export const ALARMS_PATH = '/backend/alarms';
export const NOTIFICATIONS_PATH = '/backend/notifications';

/** The panel's page about a matter. */
export function pathOf(matter: Matter): string {
  return alarmIn(matter) ? ALARMS_PATH : NOTIFICATIONS_PATH;
}
