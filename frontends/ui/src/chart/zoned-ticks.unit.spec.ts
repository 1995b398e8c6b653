import { expect, it } from 'vitest';
import { zonedTicksOf } from './zoned-ticks.ts';

const ticks = (from: string, to: string, zone: string) =>
  zonedTicksOf({ from: Date.parse(from), to: Date.parse(to) }, zone).times.map((time) =>
    new Date(time).toISOString().slice(0, 16),
  );

it('stays on the zone’s midnights across a change of the clocks', () => {
  expect(ticks('2026-03-27T22:00Z', '2026-03-30T21:00Z', 'Europe/Tallinn')).toEqual([
    '2026-03-27T22:00',
    '2026-03-28T22:00',
    '2026-03-29T21:00',
    '2026-03-30T21:00',
  ]);
});

it('marks the first of each month in a long span, and nothing before the span', () => {
  expect(ticks('2026-01-14T21:00Z', '2026-05-14T21:00Z', 'Europe/Istanbul')).toEqual([
    '2026-01-31T21:00',
    '2026-02-28T21:00',
    '2026-03-31T21:00',
    '2026-04-30T21:00',
  ]);
});
