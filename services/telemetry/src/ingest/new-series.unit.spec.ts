import { describe, expect, it } from 'vitest';
import type { KnownGateway } from './known-gateway.ts';
import { newSeriesOf, sensorIdOf } from './new-series.ts';

const GATEWAY_ID = '0193f5a0-0000-7000-8000-000000000001';

const gateway = {
  id: GATEWAY_ID,
  sensors: new Map([['old', { id: 'old-id', series: new Map([['Temperature', {}]]) }]]),
  sensorIds: new Set(['old-id']),
} as KnownGateway;

function sighted(pairs: string[], limits = { maxSensors: 9, maxKinds: 9 }) {
  const readings = pairs
    .map((pair) => pair.split(' '))
    .map(([key = '', kind = '']) => ({
      sensor: { key, name: key, source: 'tasmota' as const },
      kind,
      value: 1,
    }));
  return newSeriesOf(gateway, readings, limits).map(({ key, kinds }) => [key, ...kinds].join(' '));
}

describe('new series', () => {
  it('are those not seen before, each once', () => {
    expect(sighted(['old Temperature', 'old Humidity', 'new Water', 'new Water'])).toEqual([
      'old Humidity',
      'new Water',
    ]);
  });

  it('stop at the limits, which leave known sensors working', () => {
    const pairs = ['a Water', 'b Water', 'old Humidity', 'old Pressure'];
    expect(sighted(pairs, { maxSensors: 2, maxKinds: 2 })).toEqual(['a Water', 'old Humidity']);
  });

  it('take ids that never change, since rules and history hang on them', () => {
    expect(sensorIdOf(gateway, 'AM2301')).toBe('638a81e8-5bf9-5c3e-b0d0-68120bedb596');
  });
});
