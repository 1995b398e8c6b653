import { expect, it } from 'vitest';
import { ARRIVAL_SECONDS, decoding } from '../test/decoding.ts';

const senml = (pack: unknown) => decoding('senml', 'senml/gw', pack);

it.each([
  ['K', 293.15, 'Temperature', 20],
  ['A', 2, 'Current', 2],
  ['W', 60, 'Power', 60],
  ['J', 7_200_000, 'Total', 2],
  ['kWh', 2, 'Total', 2],
  ['lx', 300, 'LightIntensity', 300],
  ['Hz', 50, 'Frequency', 50],
  ['m', 1.2, 'Distance', 120],
  ['hPa', 1013, 'Pressure', 1013],
  ['mV', 3300, 'Voltage', 3.3],
  ['ppm', 800, 'CO2', 800],
  ['%', 0.4, 'Ratio', 40],
  ['/', 0.4, 'Ratio', 40],
  ['C', 21, 'C', 21],
  ['F', 70, 'F', 70],
  [undefined, 7, 'Value', 7],
])('reads the unit %s', (u, v, kind, value) => {
  expect(senml([{ n: 'co2', u, v }]).values).toEqual([['co2', kind, value]]);
});

it('applies each base field until it is set again', () => {
  const pack = [
    { bn: '/3303/0/', bu: 'Cel', bv: 20, n: '5700', v: 1 },
    { n: '5601', u: '%RH', v: 2 },
    { bn: 'b', bv: 0, v: 3 },
  ];
  expect(senml(pack).values).toEqual([
    ['/3303/0/5700', 'Temperature', 21],
    ['/3303/0/5601', 'Humidity', 22],
    ['b', 'Temperature', 3],
  ]);
});

it('takes a boolean as a switch, unless the record names its kind', () => {
  const pack = [
    { n: 'pump', vb: true },
    { n: 'door', vb: false, kind: 'Contact' },
    { n: 'tank', v: 40, kind: 'Level' },
  ];
  expect(senml(pack).values).toEqual([
    ['pump', 'Switch', 1],
    ['door', 'Contact', 0],
    ['tank', 'Level', 40],
  ]);
});

it('skips text, data and sums, and ignores unknown fields', () => {
  const pack = [{ bn: 'a', bver: 10, vs: 'x' }, { vd: 'aGk' }, { s: 5 }, { v: 1, ut: 60, note: 'x' }];
  expect(senml(pack)).toMatchObject({ values: [['a', 'Value', 1]], rejected: [] });
});

it('puts relative and absolute times in order', () => {
  const pack = [
    { bn: 'a', v: 1 },
    { v: 2, t: -0.5 },
    { v: 3, t: 60 },
    { v: 4, bt: 2 ** 28, t: 1.25 },
  ];
  expect(senml(pack).readings.map(({ value, atMicros }) => [value, atMicros! / 1e6])).toEqual([
    [4, 2 ** 28 + 1.25],
    [2, ARRIVAL_SECONDS - 0.5],
    [1, ARRIVAL_SECONDS],
    [3, ARRIVAL_SECONDS + 60],
  ]);
});

it.each([
  [{ n: 'a', v: 1, t: 61 }, 'in_the_future'],
  [{ n: 'a', v: 1, t: -2e9 }, 'too_old'],
  [{ n: 'a', v: '1' }, 'not_a_number'],
  [{ n: 'a b', v: 1 }, 'bad_name'],
  [{ v: 1 }, 'bad_name'],
])('refuses the record %j, and keeps its neighbour', (record, reason) => {
  expect(senml([record, { n: 'good', v: 2 }])).toMatchObject({
    values: [['good', 'Value', 2]],
    reasons: [reason],
  });
});

it.each([
  [[{ n: 'a', v: 1 }, { bver: 11 }], 'must_understand'],
  [[{ n: 'a', v: 1 }, { bt: 'today' }], 'not_a_pack'],
  [{ n: 'a', v: 1 }, 'not_a_pack'],
  ['[{"n":', 'not_json'],
])('refuses the whole pack %j', (pack, reason) => {
  expect(senml(pack)).toMatchObject({ values: [], reasons: [reason] });
});
