import { describe, expect, it } from 'vitest';
import { sensorStatus } from './sensor-status.ts';

const points = [0, 60, 120, 180, 240].map((second) => ({ time: second * 1000, value: 4 }));
const HEALTHY = { kind: 'Temperature', points, isFiring: false, isGatewayOnline: true, now: 420_000 };

describe('sensorStatus', () => {
  it.each([
    ['normal', {}],
    ['stale', { now: 420_001 }],
    ['offline', { isGatewayOnline: false }],
    ['alarm', { isGatewayOnline: false, isFiring: true }],
  ])('is %s with %o', (status, change) => {
    expect(sensorStatus({ ...HEALTHY, ...change })).toBe(status);
  });
});
