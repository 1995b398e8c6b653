import type { DisplayAlarm, DisplaySensor, DisplayState } from '@valvur/contracts';
import { createIntl } from 'react-intl';
import { describe, expect, it } from 'vitest';
import { gridFor, pagesOf } from './paging.ts';
import { tilesOf, unansweredAlarms } from './tiles.ts';
import { trendOf } from './trend.ts';
import { formatValue } from './value-text.ts';
import type { WallData } from './wall-data.ts';

const NOW = 10_000_000;
const aged = (ageMs: number, value = 1) => ({ value, at: NOW - ageMs, trend: [], trendAt: NOW });

function alarm(id: string, changes: Partial<DisplayAlarm> = {}): DisplayAlarm {
  return { id, ruleName: id, severity: 'warning', kind: null, acknowledged: false, firedAt: '', ...changes };
}

function tile(
  values: Record<string, ReturnType<typeof aged>> | undefined,
  changes: Partial<DisplaySensor> = {},
  link: WallData['link'] = 'live',
) {
  const kinds = Object.keys(values ?? {});
  const sensor = { id: 'a', kinds, staleAfterSeconds: 900, gatewayOnline: true, alarms: [], ...changes };
  const series = new Map(values ? [['a', new Map(Object.entries(values))]] : []);
  return tilesOf({ link, state: { sensors: [sensor] } as DisplayState, series }, NOW)[0]!;
}

describe('a tile', () => {
  it.each([
    ['current', tile({ Temperature: aged(900_000) })],
    ['stale', tile({ Temperature: aged(900_001) })],
    ['stale', tile({ Temperature: aged(900_001), LinkQuality: aged(0) })],
    ['current', tile({ Contact: aged(900_001), LinkQuality: aged(0) })],
    ['never', tile({}, { kinds: ['Temperature'] })],
    ['never', tile({ LinkQuality: aged(0) }, { kinds: ['Temperature', 'LinkQuality'] })],
    ['loading', tile(undefined)],
    ['offline', tile({ Temperature: aged(0) }, { gatewayOnline: false })],
    ['unconfirmed', tile({ Temperature: aged(0) }, {}, 'lost')],
  ])('is %s (%#)', (expected, { trust }) => {
    expect(trust).toBe(expected);
  });

  it('leads with what is in alarm, tells of tampering, and leaves out old values', () => {
    const values = { Temperature: aged(0, 20), Humidity: aged(0), DewPoint: aged(900_001), Tamper: aged(0) };
    expect(tile(values, { alarms: [alarm('damp', { kind: 'Humidity' })] })).toMatchObject({
      kind: 'Humidity',
      others: [{ kind: 'Tamper' }, { kind: 'Temperature', value: 20 }],
    });
    expect(tile({ Temperature: aged(0), DewPoint: aged(900_001) }).others).toEqual([]);
  });
});

it('takes over for each unacknowledged alarm once, the most severe first', () => {
  const dead = alarm('dead gateway');
  const alarms = [dead, alarm('seen', { acknowledged: true }), alarm('fire', { severity: 'critical' })];
  const found = unansweredAlarms([tile({}, { alarms }), tile({}, { alarms: [dead] })]);
  expect(found.map((each) => `${each.alarm.id} ${each.tiles.length}`)).toEqual(['fire 1', 'dead gateway 2']);
});

it('puts every sensor on a page, in order, and fills the pages evenly', () => {
  for (let count = 1; count <= 100; count++) {
    const sensors = Array.from({ length: count }, (_, index) => index);
    const sizes = pagesOf(sensors).map(({ length }) => length);
    expect(pagesOf(sensors).flat()).toEqual(sensors);
    expect(sizes[0]).toBe(Math.max(...sizes));
    expect(sizes[0]).toBeLessThanOrEqual(Math.min(12, Math.min(...sizes) + 1));
  }
});

it('turns the grid with the display', () => {
  expect([gridFor(12, 2), gridFor(12, 0.6)]).toEqual([
    { columns: 4, rows: 3 },
    { columns: 2, rows: 6 },
  ]);
});

it('leaves silence in a trend empty, and moves a trend left as it ages', () => {
  const trend = [null, null, ...Array.from({ length: 21 }, () => 5), null];
  const series = { ...aged(0), trend };
  expect(trendOf('Temperature', series, 60, NOW)).toMatchObject({
    before: expect.closeTo(2 / 23),
    after: expect.closeTo(1 / 23),
    gapMs: 300_000,
  });
  expect(trendOf('Temperature', series, 60, NOW + 900_000).after).toBeCloseTo(4 / 23);
});

it.each([
  ['en-US', 'Temperature', -0.01, '0.0 °C'],
  ['en-US', 'Humidity', 48.4, '48%'],
  ['tr-TR', 'Humidity', 48.4, '%48'],
  ['tr-TR', 'Power', 1240, '1.240 W'],
  ['tr-TR', 'Smoke', 0, 'Yangın yok'],
])('words a value in %s: %s', (locale, kind, value, text) => {
  expect(formatValue(createIntl({ locale }), kind, value)).toBe(text);
});
