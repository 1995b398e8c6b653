import { describe, expect, it } from 'vitest';
import { decoding } from '../test/decoding.ts';

const REPORT = { Device: '0x4A2B', Name: 'hall', Temperature: 21.5, Endpoint: 1 };

function valuesOf(attributes: object) {
  const body = { ZbReceived: { '0x4A2B': { Device: '0x4A2B', Endpoint: 1, ...attributes } } };
  return decoding('tasmota', 'tele/gw/SENSOR', body).values;
}

function kindsOf(attributes: object) {
  return Object.fromEntries(valuesOf(attributes).map(([_key, kind, value]) => [kind, value]));
}

it.each([
  ['none', 'tele/gw/SENSOR', { ZbReceived: { '0x4A2B': REPORT } }],
  ['83', 'tele/gw/SENSOR', { ZbReceived: { hall: REPORT } }],
  ['100', 'tele/gw/SENSOR', { '0x4A2B': REPORT }],
  ['119', 'tele/gw/SENSOR', { ZbReceived: REPORT }],
  ['100, 119', 'tele/gw/SENSOR', REPORT],
  ['89, 112, 125', 'tele/hall/SENSOR', { ZbReceived: { '0x4A2B': REPORT } }],
  ['89, 118', 'tele/gw/4A2B/ZbReceived', { '0x4A2B': REPORT }],
  ['144', 'tele/gw/SENSOR', { Time: 1_741_083_300, ZbReceived: { '0x4A2B': REPORT } }],
  ['none, on old firmware', 'tele/gw/RESULT', { ZbReceived: { '0x4A2B': REPORT } }],
])('finds the report under the options %s', (_options, topic, body) => {
  expect(decoding('tasmota', topic, body).readings).toEqual([
    { sensor: { key: '0x4A2B', name: 'hall', source: 'tasmota-zigbee' }, kind: 'Temperature', value: 21.5 },
  ]);
});

describe('Power', () => {
  it.each([
    [{ Power: true }, [['0x4A2B', 'Switch', 1]]],
    [{ Power: 2 }, []],
    [{ Power2: 1, Endpoint: 2 }, [['0x4A2B.2', 'Switch', 1]]],
    [{ Power: 0, Power3: 0, Endpoint: 3 }, [['0x4A2B.3', 'Switch', 0]]],
    [{ '0006!00': '', Power: 0 }, []],
    [{ 'EF00!01': '0001', Power: 1 }, [['0x4A2B', 'Switch', 1]]],
  ])('%j', (attributes, values) => {
    expect(valuesOf(attributes)).toEqual(values);
  });
});

it.each([
  [{ ZoneStatusChange: 48 }, { ZoneStatusChange: 48, Tamper: 0 }],
  [
    { ZoneStatus: 5, Tamper: 1 },
    { ZoneStatusChange: 5, Tamper: 1 },
  ],
  [
    { Fire: 1, CO: 0, Occupancy: 1, Movement: 0 },
    { Smoke: 1, CO: 0, Occupancy: 1, Movement: 0 },
  ],
  [{ Reachable: false }, { Connection: 0 }],
  [{ Temperature: -100, Humidity: 50 }, { Humidity: 50 }],
  [{ Temperature: -99.9 }, { Temperature: -99.9 }],
  [{ Temperature2: 7, Endpoint: 2 }, { Temperature: 7 }],
  [{ CO2: 900, Endpoint: 2 }, { CO2: 900 }],
  [{ Illuminance: 30_001 }, { Illuminance: 30_001 }],
  [{ EnergyTotal: '0x0000000001F4' }, { CurrentSummationDelivered: 500 }],
  [{ Dimmer: 128, AppVersion: 3, ZoneType: 21, Xiaomi_64: 1, ModelId: 'sample' }, { Dimmer: 128 }],
])('%j gives %j', (attributes, kinds) => {
  expect(kindsOf(attributes)).toEqual(kinds);
});

it.each([
  [{ RMSCurrent: 0.435 }, 0.435],
  [{ RMSCurrent: 101 }, 0.101],
  [{ RMSCurrent: 50, ActivePower: 11, RMSVoltage: 230 }, 0.05],
  [{ RMSCurrent: 8, ActivePower: 1, RMSVoltage: 230 }, 0.008],
  [{ RMSCurrent: 8, ActivePower: 1840, RMSVoltage: 230 }, 8],
  [{ RMSCurrent: 40, ActivePower: 4800, RMSVoltage: 120 }, 40],
  [{ RMSCurrent: 60 }, 0.06],
])('the current in %j is %d A', (attributes, amperes) => {
  expect(kindsOf(attributes).RMSCurrent).toBe(amperes);
});

it('takes no reading from a reply about the network', () => {
  expect(decoding('tasmota', 'tele/gw/RESULT', { ZbMap: { Device: '0x0000', Total: 4 } }).values).toEqual([]);
});
