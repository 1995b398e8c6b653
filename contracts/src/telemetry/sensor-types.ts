import { type SensorCategoryName, type Words, words } from './catalogue.ts';

export const CATEGORY_WORDS: Record<SensorCategoryName, Words> = {
  weather: words('Climate', 'İklim'),
  door: words('Door', 'Kapı'),
  fire: words('Fire', 'Yangın'),
  motion: words('Motion', 'Hareket'),
  vibration: words('Vibration', 'Titreşim'),
  water: words('Water', 'Su'),
  light: words('Light', 'Işık'),
  switch: words('Switch', 'Anahtar'),
  smartplug: words('Smart plug', 'Akıllı priz'),
};

export interface SensorType {
  label: Words;
  group: 'environment' | 'security' | 'energy' | 'liquid' | 'other';
  category: SensorCategoryName | null;
  /** A sensor is of this type if it reports one kind from each list. */
  toldBy: readonly (readonly string[])[];
}

function sensorType(
  label: Words,
  group: SensorType['group'],
  category: SensorType['category'],
  ...toldBy: string[][]
): SensorType {
  return { label, group, category, toldBy };
}

const ENERGY = ['Power', 'ActivePower', 'InstantaneousPower', 'Total'];
const AIR = ['CO2', 'PM2.5', 'PM10', 'VOC', 'TVOC', 'eCO2'];

/** The first match wins, since a smoke detector or a plug may also report its temperature. */
export const SENSOR_TYPES = {
  smoke: sensorType(words('Smoke', 'Duman'), 'security', 'fire', ['Smoke']),
  gas: sensorType(words('Gas', 'Gaz'), 'security', 'fire', ['Gas', 'CO']),
  waterLeak: sensorType(words('Water leak', 'Su kaçağı'), 'liquid', 'water', ['Water']),
  door: sensorType(words('Door or window', 'Kapı veya pencere'), 'security', 'door', ['Contact']),
  motion: sensorType(words('Motion', 'Hareket'), 'security', 'motion', ['Occupancy']),
  vibration: sensorType(words('Vibration', 'Titreşim'), 'other', 'vibration', ['Movement', 'Vibration']),
  smartPlug: sensorType(words('Smart plug', 'Akıllı priz'), 'energy', 'smartplug', ['Switch'], ENERGY),
  energyMeter: sensorType(words('Energy meter', 'Enerji sayacı'), 'energy', 'smartplug', ENERGY),
  smartSwitch: sensorType(words('Smart switch', 'Akıllı anahtar'), 'energy', 'switch', ['Switch']),
  airQuality: sensorType(words('Air quality', 'Hava kalitesi'), 'environment', 'weather', AIR),
  soilMoisture: sensorType(words('Soil moisture', 'Toprak nemi'), 'other', 'weather', ['SoilMoisture']),
  level: sensorType(words('Level', 'Seviye'), 'liquid', null, ['Level']),
  distance: sensorType(words('Ultrasonic distance', 'Ultrasonik mesafe'), 'other', null, ['Distance']),
  sound: sensorType(words('Sound level', 'Ses seviyesi'), 'other', null, ['SoundLevel']),
  pressure: sensorType(words('Pressure', 'Basınç'), 'environment', 'weather', ['Pressure']),
  temperature: sensorType(words('Temperature', 'Sıcaklık'), 'environment', 'weather', ['Temperature']),
  humidity: sensorType(words('Humidity', 'Nem'), 'environment', 'weather', ['Humidity']),
  light: sensorType(words('Light', 'Işık'), 'other', 'light', ['LightIntensity', 'Illuminance']),
  voltage: sensorType(words('Voltage', 'Gerilim'), 'energy', null, ['Voltage', 'RMSVoltage']),
  other: sensorType(words('Other', 'Diğer'), 'other', null),
};
export type SensorTypeName = keyof typeof SENSOR_TYPES;

const TYPE_NAMES = Object.keys(SENSOR_TYPES) as SensorTypeName[];

export function sensorTypeOf(kinds: readonly string[]): SensorTypeName {
  const isReported = (anyOf: readonly string[]): boolean => anyOf.some((kind) => kinds.includes(kind));
  return TYPE_NAMES.find((name) => SENSOR_TYPES[name].toldBy.every(isReported)) ?? 'other';
}
