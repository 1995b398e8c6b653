import { describe, expect, it } from 'vitest';
import { moved, periodOf, zoomFields } from './chart-view.ts';

const at = (clock: string) => `2026-03-02T${clock}:00.000Z`;
const span = (from: string, to: string) => ({ from: Date.parse(at(from)), to: Date.parse(at(to)) });
const NOW = Date.parse(at('12:00'));

describe('periodOf', () => {
  it.each([
    ['a range that ends now', { range: '6h' }, { lastMs: 21_600_000 }],
    ['a zoom before its range', { range: '1y', from: at('08:00'), to: at('09:00') }, span('08:00', '09:00')],
    [
      'no zoom that is out of order',
      { range: '1h', from: at('09:00'), to: at('08:00') },
      { lastMs: 3_600_000 },
    ],
    [
      "whole days in the user's zone",
      { range: 'custom', start: '2026-03-02', end: '2026-03-02' },
      { from: Date.parse('2026-03-01T21:00Z'), to: Date.parse('2026-03-02T21:00Z') },
    ],
    ['the last day until days are chosen', { range: 'custom', start: 'soon' }, { lastMs: 86_400_000 }],
  ] as const)('takes %s', (_name, view, period) => {
    expect(periodOf(view, 'Europe/Istanbul')).toEqual(period);
  });
});

describe('zooming', () => {
  it.each([
    ['in about the middle', moved(span('08:00', '12:00'), 0.5), '09:00', '11:00'],
    ['out without entering the future', moved(span('10:00', '12:00'), 2), '08:00', '12:00'],
    ['earlier by half', moved(span('10:00', '12:00'), 1, -0.5), '09:00', '11:00'],
    ['no closer than a minute', moved(span('10:00', '10:01'), 0.5), '10:00', '10:01'],
  ])('goes %s', (_name, wanted, from, to) => {
    expect(zoomFields(wanted, NOW)).toEqual({ from: at(from), to: at(to) });
  });

  it('stops at the year 2000, however far out it goes', () => {
    expect(zoomFields(moved(span('10:00', '12:00'), 2 ** 40), NOW).from).toBe('2000-01-01T00:00:00.000Z');
  });
});
