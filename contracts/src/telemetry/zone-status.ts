import type { SensorCategoryName } from './catalogue.ts';

/** A Zigbee alarm sensor's bit field. A gateway that does not know the model sends nothing else. */
export const ZONE_STATUS = 'ZoneStatusChange';

/** What the field's alarm bit can mean in each category; the first, unless the sensor has named another. */
const ALARM_KINDS: Partial<Record<SensorCategoryName, readonly string[]>> = {
  door: ['Contact'],
  fire: ['Smoke', 'Gas', 'CO'],
  motion: ['Occupancy'],
  vibration: ['Movement'],
  water: ['Water'],
};

export const ZONE_CATEGORIES = Object.keys(ALARM_KINDS) as SensorCategoryName[];

export const ZONE_ALARM_KINDS = Object.values(ALARM_KINDS).flat();

/** The kind that a bare zone status stands for; undefined while the category does not tell. */
export function zoneAlarmKindOf(
  category: SensorCategoryName | null,
  reportedKinds: readonly string[],
): string | undefined {
  const candidates = (category && ALARM_KINDS[category]) ?? [];
  return candidates.find((kind) => reportedKinds.includes(kind)) ?? candidates[0];
}

/** Other bits tell of tampering, the battery or the sensor's abilities, so a field over 0 is no alarm yet. */
export function zoneAlarmOf(zoneStatus: number): 0 | 1 {
  return zoneStatus & 1 ? 1 : 0;
}
