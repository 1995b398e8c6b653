import {
  type Sensor,
  SENSOR_TYPES,
  type SensorCategoryName,
  type SensorTypeName,
  sensorTypeOf,
} from '@valvur/contracts';
import type { SensorType } from '@valvur/ui';

const ICON_OF_TYPE: Record<SensorTypeName, SensorType | undefined> = {
  smoke: 'smoke',
  gas: 'gas',
  waterLeak: 'water-leak',
  door: 'door-window',
  motion: 'motion',
  vibration: 'vibration',
  smartPlug: 'smart-plug',
  energyMeter: 'energy-meter',
  smartSwitch: 'smart-switch',
  airQuality: 'air-quality',
  soilMoisture: 'soil-moisture',
  level: 'level',
  distance: 'ultrasonic-distance',
  sound: 'sound-level',
  pressure: 'pressure',
  temperature: 'temperature',
  humidity: 'humidity',
  light: 'light',
  voltage: 'voltage',
  other: undefined,
};

const ICON_OF_CATEGORY: Record<SensorCategoryName, SensorType> = {
  weather: 'temperature',
  door: 'door-window',
  fire: 'smoke',
  motion: 'motion',
  vibration: 'vibration',
  water: 'water-leak',
  light: 'light',
  switch: 'smart-switch',
  smartplug: 'smart-plug',
};

/** By what it reports, unless somebody has put it in another category. */
export function iconOf({ kinds, category }: Pick<Sensor, 'kinds' | 'category'>): SensorType | undefined {
  const type = sensorTypeOf(kinds);
  return category && category !== SENSOR_TYPES[type].category
    ? ICON_OF_CATEGORY[category]
    : ICON_OF_TYPE[type];
}
