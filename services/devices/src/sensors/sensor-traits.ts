import {
  defaultSensorInterval,
  type SensorCategoryName,
  type SensorSource,
  SENSOR_TYPES,
  sensorTypeOf,
  ZONE_CATEGORIES,
  ZONE_STATUS,
} from '@valvur/contracts';

export interface SensorMake {
  key: string;
  source: SensorSource;
  switchProperty?: string | null;
  kinds: string[];
  category: SensorCategoryName | null;
}

/** What follows from how a sensor reports. */
export interface SensorTraits {
  defaultIntervalSeconds: number;
  needsCategory: boolean;
  switchable: boolean;
}

export const RELAY_KEY = /^POWER(\d+)$/;

export function categoryOf(kinds: readonly string[]): SensorCategoryName | null {
  return SENSOR_TYPES[sensorTypeOf(kinds)].category;
}

export function traitsOf(sensor: SensorMake): SensorTraits {
  const { source, kinds, category } = sensor;
  const hasZoneStatus = kinds.includes(ZONE_STATUS);
  return {
    defaultIntervalSeconds: defaultSensorInterval(source, kinds),
    needsCategory: hasZoneStatus && !(category && ZONE_CATEGORIES.includes(category)),
    switchable: kinds.includes('Switch') && takesCommands(sensor),
  };
}

function takesCommands({ source, key, switchProperty }: SensorMake): boolean {
  switch (source) {
    case 'tasmota':
      return RELAY_KEY.test(key);
    case 'tasmota-zigbee':
      return true;
    case 'zigbee2mqtt':
      return Boolean(switchProperty);
    case 'senml':
      return false;
  }
}
