import { expect, it } from 'vitest';
import { READING_KINDS, readingKind, SENSOR_CATEGORIES } from './catalogue.ts';
import { SENSOR_TYPES, sensorTypeOf } from './sensor-types.ts';

const PROMISED_KINDS =
  `Temperature ActivePower RMSCurrent RMSVoltage BatteryPercentage BatteryVoltage Connection Contact
  Current DewPoint Factor Humidity ApparentPower InstantaneousPower LightIntensity LinkQuality Movement Occupancy Period
  Power ReactivePower SoilMoisture Tamper Today Total Voltage Yesterday ZoneStatusChange Water cpuTemperature`.split(
    /\s+/,
  );

it('has every kind that the product promises', () => {
  expect(PROMISED_KINDS.filter((kind) => !READING_KINDS.has(kind))).toEqual([]);
});

it.each([...READING_KINDS])(
  '%s has a range, and its own words in both languages',
  (_name, { label, states = [], min, max }) => {
    expect(min).toBeLessThan(max);
    for (const { en, tr } of [label, ...states]) expect(['', en]).not.toContain(tr);
  },
);

it.each([
  ['Tamper', 'Intact', 'Tampered'],
  ['Occupancy', 'Unoccupied', 'Occupied'],
  ['Movement', 'Not moving', 'Moving'],
  ['Smoke', 'No fire', 'Fire'],
  ['Contact', 'Closed', 'Open'],
  ['Water', 'Dry', 'Wet'],
])('%s is %s at 0 and %s at 1', (kind, off, on) => {
  expect(readingKind(kind).states?.map(({ en }) => en)).toEqual([off, on]);
});

it('describes an unknown kind by its own name', () => {
  expect(readingKind('constructor')).toMatchObject({
    label: { en: 'constructor', tr: 'constructor' },
    unit: '',
  });
});

it.each(Object.entries(SENSOR_TYPES))('tells the type %s by known kinds', (name, { toldBy }) => {
  expect(toldBy.flat().filter((kind) => !READING_KINDS.has(kind))).toEqual([]);
  expect(sensorTypeOf(toldBy.flat())).toBe(name);
});

it('has a sensor type for every category', () => {
  expect(Object.values(SENSOR_TYPES).map(({ category }) => category)).toEqual(
    expect.arrayContaining([...SENSOR_CATEGORIES]),
  );
});
