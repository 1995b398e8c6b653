import {
  type SensorCategoryName,
  type SensorSource,
  SENSOR_TYPES,
  type SensorTypeName,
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

/** Tasmota's factory `TelePeriod`; a Zigbee sensor with nothing new to say reports about hourly. */
const USUAL_INTERVALS: Record<SensorSource, number> = {
  tasmota: 300,
  'tasmota-zigbee': 3600,
  zigbee2mqtt: 3600,
  senml: 900,
};

/** Unless Tasmota polls them, these speak only when something happens, and a few times a day otherwise. */
const EVENT_TYPES: SensorTypeName[] = [
  'smoke',
  'gas',
  'waterLeak',
  'door',
  'motion',
  'vibration',
  'smartSwitch',
];
const EVENT_INTERVAL = 8 * 3600;

export const RELAY_KEY = /^POWER(\d+)$/;

export function categoryOf(kinds: readonly string[]): SensorCategoryName | null {
  return SENSOR_TYPES[sensorTypeOf(kinds)].category;
}

export function traitsOf(sensor: SensorMake): SensorTraits {
  const { source, kinds, category } = sensor;
  const hasZoneStatus = kinds.includes(ZONE_STATUS);
  const speaksOnEvents = source !== 'tasmota' && (hasZoneStatus || EVENT_TYPES.includes(sensorTypeOf(kinds)));
  return {
    defaultIntervalSeconds: speaksOnEvents ? EVENT_INTERVAL : USUAL_INTERVALS[source],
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
