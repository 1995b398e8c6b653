import type { SensorCategoryName } from '@valvur/contracts';

/** The first match wins, since a smoke detector or a plug may also report its temperature. */
const TELLING_KINDS: [SensorCategoryName, string[]][] = [
  ['fire', ['Smoke', 'Gas', 'CO']],
  ['water', ['Water']],
  ['door', ['Contact']],
  ['motion', ['Occupancy']],
  ['vibration', ['Movement']],
  ['smartplug', ['Power', 'ActivePower', 'InstantaneousPower', 'Total']],
  ['switch', ['Switch']],
  ['weather', ['Temperature', 'Humidity', 'Pressure', 'CO2', 'PM2.5', 'SoilMoisture']],
  ['light', ['LightIntensity']],
];

export function categoryOf(kinds: readonly string[]): SensorCategoryName | null {
  return TELLING_KINDS.find(([, telling]) => telling.some((kind) => kinds.includes(kind)))?.[0] ?? null;
}
