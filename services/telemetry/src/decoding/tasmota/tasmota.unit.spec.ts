import { readFileSync } from 'node:fs';
import { isPrintable } from '@valvur/contracts';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeTasmota } from './tasmota.ts';

interface Case {
  id: string;
  dialect: string;
  topic: string;
  payload: string;
  readings: { sensor: string; kind: string; value: number }[];
  absent?: { sensor: string; kind: string }[];
  facts?: object;
}

const LIMITS = { maxDepth: 16, maxReadings: 10_000 };

const cases = readFileSync(
  new URL(import.meta.resolve('@valvur/contracts/fixtures/gateway-cases.jsonl')),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Case)
  .filter(({ dialect, topic }) => dialect === 'tasmota' && /\/(SENSOR|ZbReceived|LWT)$/.test(topic));

function decode(message: unknown) {
  const { readings, rejected } = decodeTasmota(
    'SENSOR',
    typeof message === 'string' ? message : JSON.stringify(message),
    LIMITS,
  );
  return { readings: readings.map(({ sensor, kind, value }) => [sensor, kind, value]), rejected };
}

describe("real gateways' messages", () => {
  it.each(cases)('$id', ({ topic, payload, readings, absent = [], facts = {} }) => {
    const decoded = decodeTasmota(topic.split('/').at(-1)!, payload, LIMITS);
    const valueOf = (wanted: { sensor: string; kind: string }) =>
      decoded.readings.find(({ sensor, kind }) => sensor === wanted.sensor && kind === wanted.kind)?.value;

    expect(readings.map(valueOf)).toEqual(readings.map(({ value }) => expect.closeTo(value, 3)));
    expect(absent.map(valueOf)).toEqual(absent.map(() => undefined));
    expect(decoded.facts).toEqual(facts);
  });
});

describe('a SENSOR message', () => {
  it.each([
    ['hello', 'not_json'],
    ['{"AM2301":{"Temperature":21.5', 'not_json'],
    ['[1,2]', 'not_an_object'],
    ['null', 'not_an_object'],
    [`${'{"a":'.repeat(17)}1${'}'.repeat(17)}`, 'too_deep'],
    [`{"a":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 'too_deep'],
    ['"'.repeat(250_001), 'not_json'],
    [`"${'x'.repeat(250_000)}`, 'not_json'],
    [JSON.stringify({ ENERGY: { Power: Array(10_001).fill(1) } }), 'too_many_readings'],
  ])('is rejected whole, case %#', (payload, reason) => {
    expect(decode(payload)).toEqual({ readings: [], rejected: [reason] });
  });

  it('keeps its good values beside bad ones', () => {
    const message =
      '{"A":{"Temperature":1e999,"Humidity":"wet","DewPoint":null,"Pressure":1000},"B\\u0000":{"Humidity":1},"Switch1":"TOGGLE"}';

    expect(decode(message)).toEqual({
      readings: [['A', 'Pressure', 1000]],
      rejected: ['out_of_range', 'not_a_number', 'no_value', 'bad_name', 'not_a_state'],
    });
  });

  it('is repaired outside its strings only', () => {
    expect(decode('{"nan:, inf":{"Humidity":40,"Temperature":nan}}').readings).toEqual([
      ['nan:, inf', 'Humidity', 40],
    ]);
  });

  it('converts a value on a limit to exactly that limit', () => {
    expect(decode({ A: { Temperature: 46.4 }, B: { Temperature: 35.6 }, TempUnit: 'F' }).readings).toEqual([
      ['A', 'Temperature', 8],
      ['B', 'Temperature', 2],
    ]);
  });

  it('keeps a number of a kind that we do not know', () => {
    expect(decode({ SGP30: { TVOC: 12, Firmware: 'v2' } })).toEqual({
      readings: [['SGP30', 'TVOC', 12]],
      rejected: [],
    });
  });

  it('keys the oldest form of probe by its address', () => {
    const message = { DS18x20: { DS1: { Type: 'DS18B20', Address: '28FF01', Temperature: 4.5 } } };
    expect(decode(message).readings).toEqual([['28FF01', 'Temperature', 4.5]]);
  });

  it("tells a plug's small milliamperes from amperes by its power", () => {
    const current = (RMSCurrent: number, ActivePower: number) =>
      decode({ Device: '0x0001', RMSCurrent, ActivePower, RMSVoltage: 230 }).readings[0]?.[2];

    expect([current(9, 2), current(9, 2000)]).toEqual([0.009, 9]);
  });

  it('never throws, and yields only what can be stored', async () => {
    const key = fc.oneof(
      fc.constantFrom(
        'Device',
        'Name',
        'Id',
        'Power',
        'Temperature',
        'RMSCurrent',
        'ZoneStatus',
        'ZbReceived',
        'Endpoint',
        'COUNTER',
        'C1',
        'Switch1',
        'TempUnit',
        '__proto__',
      ),
      fc.string({ unit: 'binary' }),
    );
    const { object } = fc.letrec((tie) => ({
      object: fc.dictionary(
        key,
        fc.oneof({ maxDepth: 3 }, fc.double(), key, fc.jsonValue({ maxDepth: 1 }), tie('object')),
        { maxKeys: 5 },
      ),
    }));
    const damaged = fc
      .tuple(fc.constantFrom(...cases), fc.nat(200), fc.nat(5), fc.string())
      .map(([{ payload }, at, cut, inserted]) => payload.slice(0, at) + inserted + payload.slice(at + cut));

    await fc.assert(
      fc.property(
        fc.oneof(
          object.map((value) => JSON.stringify(value)),
          damaged,
        ),
        (payload) => {
          const { readings } = decodeTasmota('SENSOR', payload, LIMITS);
          const unstorable = readings.filter(
            ({ sensor, sensorName, kind, value }) =>
              !Number.isFinite(value) || !isPrintable(sensor + sensorName + kind),
          );
          expect(unstorable).toEqual([]);
        },
      ),
      { seed: 1, numRuns: 1_000 },
    );
  });
});
