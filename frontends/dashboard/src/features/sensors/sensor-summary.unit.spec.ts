import type { Alarm, Sensor } from '@valvur/contracts';
import { describe, expect, it } from 'vitest';
import { seriesKey } from '../readings/series.ts';
import { summariseSensor } from './sensor-summary.ts';

const SENSOR = {
  id: 'fridge',
  kinds: ['BatteryPercentage', 'Humidity', 'Temperature'],
  expectedIntervalSeconds: 60,
  lastSeenAt: new Date(100_000).toISOString(),
  needsCategory: false,
  batteryPercent: 80,
  linkQuality: null,
} as Sensor;
const OPEN_ALARMS = [{ sensorId: 'fridge', kind: 'Humidity' }] as Alarm[];
const seriesOf = (kind: string, time: number, value: number) =>
  new Map([[seriesKey('fridge', kind), [{ time, value }]]]);

function summary(surroundings: object, sensor: Partial<Sensor> = {}) {
  const calm = { series: new Map(), openAlarms: [], isGatewayOffline: false, now: 280_000 };
  return summariseSensor({ ...SENSOR, ...sensor }, { ...calm, ...surroundings });
}

describe('summariseSensor', () => {
  it.each([
    ['normal', 'up to three expected intervals', {}, {}],
    ['stale', 'after them', { now: 280_001 }, {}],
    ['normal', 'with a longer interval', { now: 280_001 }, { expectedIntervalSeconds: 3600 }],
    ['normal', 'once any kind reports', { now: 300_000, series: seriesOf('Humidity', 290_000, 40) }, {}],
    ['normal', 'despite an old value', { series: seriesOf('Temperature', 1000, 4) }, {}],
    ['normal', 'under a test alarm', { openAlarms: [{ ...OPEN_ALARMS[0], test: true }] }, {}],
    ['normal', "under another's alarm", { openAlarms: [{ ...OPEN_ALARMS[0], sensorId: 'hall' }] }, {}],
    ['low_battery', 'by a live value', { series: seriesOf('BatteryPercentage', 200_000, 9) }, {}],
    ['offline', 'with its gateway', { isGatewayOffline: true, now: 900_000 }, {}],
    ['needs_category', 'even when offline', { isGatewayOffline: true }, { needsCategory: true }],
    [
      'alarm',
      'before all else',
      { isGatewayOffline: true, openAlarms: OPEN_ALARMS },
      { needsCategory: true },
    ],
  ])('is %s %s', (status, _when, surroundings, sensor) => {
    expect(summary(surroundings, sensor).status).toBe(status);
  });

  it('leads with the kind that is in alarm', () => {
    expect([summary({}).kind, summary({ openAlarms: OPEN_ALARMS }).kind]).toEqual([
      'Temperature',
      'Humidity',
    ]);
  });

  it('never calls a silent value current, whatever else is wrong', () => {
    expect(summary({ now: 900_000 }, { needsCategory: true }).isCurrent).toBe(false);
  });
});
