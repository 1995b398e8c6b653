import { describe, expect, it } from 'vitest';
import { plotOf } from './plot.ts';

const MINUTE = 60_000;
const at = (minute: number, value: number) => ({ time: minute * MINUTE, value });
const sensorBornAt = (minute: number) => ({
  expectedIntervalSeconds: 3600,
  createdAt: new Date(minute * MINUTE).toISOString(),
});
const LAST_HOUR = {
  sensor: sensorBornAt(0),
  kind: 'Temperature',
  chart: {
    bucketSeconds: 0,
    points: [],
    increase: null,
    from: 200 * MINUTE,
    to: 260 * MINUTE,
    until: Infinity,
  },
  live: [at(250, 4), at(262, 5)],
  now: 261 * MINUTE,
};

describe('plotOf', () => {
  it('grows a range that ends now to its newest live point', () => {
    expect(plotOf(LAST_HOUR)).toMatchObject({ points: LAST_HOUR.live, from: 200 * MINUTE, to: 262 * MINUTE });
  });

  it('keeps later readings out of a zoom', () => {
    const chart = { ...LAST_HOUR.chart, until: 260 * MINUTE };
    expect(plotOf({ ...LAST_HOUR, chart })).toMatchObject({ points: [at(250, 4)], to: 260 * MINUTE });
  });

  it('starts no earlier than the sensor did', () => {
    expect(plotOf({ ...LAST_HOUR, sensor: sensorBornAt(250) }).from).toBe(250 * MINUTE);
  });

  it.each([
    ['a state that still holds', 'Contact', 100, [at(200, 1)]],
    ['no state that has gone stale', 'Contact', 10, []],
    ['no measurement', 'Temperature', 100, []],
  ])('carries into a silent hour %s', (_name, kind, minute, points) => {
    expect(plotOf({ ...LAST_HOUR, kind, live: [at(minute, 1)] }).points).toEqual(points);
  });
});
