import { expect, it } from 'vitest';
import { telemetryFilterOf } from './telemetry-view.ts';

it.each([
  [{ start: '2026-03-02' }, { from: '2026-03-01T21:00:00.000Z' }],
  [
    { end: '2026-03-02', status: 'rejected' },
    { to: '2026-03-02T21:00:00.000Z', status: 'rejected' },
  ],
  [{ start: '2026-03-02', end: '2026-02-01' }, { from: '2026-03-01T21:00:00.000Z' }],
] as const)("asks for %o in the user's zone", (values, filter) => {
  expect(telemetryFilterOf(values, 'Europe/Istanbul')).toEqual(filter);
});
