import { describe, expect, it } from 'vitest';
import { decoding } from '../test/decoding.ts';

const z2m = (path: string, body: unknown, context = {}) =>
  decoding('zigbee2mqtt', `zigbee2mqtt/${path}`, body, context);

function kindsOf(state: object, context = {}) {
  return Object.fromEntries(z2m('device', state, context).values.map(([_key, kind, value]) => [kind, value]));
}

describe('topics', () => {
  it.each([
    ['bridge/logging', { level: 'info', power: 1 }],
    ['bridge/health', { response_time: 5 }],
    ['bridge/request/restart', ''],
    ['plug/get', { state: '' }],
    ['plug/set/state', 'ON'],
    ['floor1/plug/l2/set', { state: 'ON' }],
    ['plug/power', '296'],
    ['plug/state', 'ON'],
    ['old_name', ''],
  ])('%s gives no reading and no fault', (path, body) => {
    expect(z2m(path, body)).toMatchObject({ values: [], rejected: [] });
  });

  it("reads version 1's bare words", () => {
    expect(z2m('bridge/state', 'offline').facts).toEqual({ online: false });
    expect(z2m('plug/availability', 'online').values).toEqual([['plug', 'Connection', 1]]);
  });

  it('takes any base topic, and any name', () => {
    expect(decoding('zigbee2mqtt', 'z2m/Soğuk oda/raf 1.a', { humidity: 80 }).values).toEqual([
      ['Soğuk oda/raf 1.a', 'Humidity', 80],
    ]);
  });

  it("reads the bridge's version", () => {
    expect(z2m('bridge/info', { version: '2.1.3', coordinator: { type: 'zStack3x0' } }).facts).toEqual({
      version: '2.1.3',
      module: 'zStack3x0',
    });
  });
});

it.each([
  [{ contact: false }, { Contact: 1 }],
  [
    { water_leak: true, gas: false, vibration: true },
    { Water: 1, Gas: 0, Vibration: 1 },
  ],
  [{ presence: true }, { Occupancy: 1 }],
  [{ presence: true, occupancy: null }, { Occupancy: 1 }],
  [{ state: 'OPEN', position: 40 }, { position: 40 }],
  [
    { soil_moisture: 31, co2: 700, pm25: 9 },
    { SoilMoisture: 31, CO2: 700, 'PM2.5': 9 },
  ],
  [{ device_temperature: 38 }, { cpuTemperature: 38 }],
  [{ voltage: 1000 }, { BatteryVoltage: 1 }],
  [{ voltage: 999 }, { Voltage: 999 }],
  [{ pressure: 101.3 }, { Pressure: 1013 }],
  [{ pressure: 1013 }, { Pressure: 1013 }],
  [{ illuminance: 310 }, { LightIntensity: 310 }],
  [{ illuminance: 30_001, illuminance_lux: null }, {}],
  [{ last_seen: 1_741_083_300_000, temperature_calibration: -1, elapsed: 5 }, {}],
])('%j gives %j', (state, kinds) => {
  expect(kindsOf(state)).toEqual(kinds);
});

it('remembers which property switches a channel', () => {
  const { readings } = z2m('relay', { state_l2: 'ON', state_left: 'OFF' });
  expect(readings.map(({ sensor }) => [sensor.key, sensor.switchProperty])).toEqual([
    ['relay.2', 'state_l2'],
    ['relay.left', 'state_left'],
  ]);
});

it('trusts the units in the device list over its guesses', () => {
  const exposes = [
    { property: 'voltage', unit: 'mV' },
    { property: 'pressure', unit: 'hPa' },
    { features: [{ property: 'power', unit: 'kW' }] },
    { property: 'voc', unit: 'µg/m³' },
  ];
  const { values, zigbeeDevices = [] } = z2m('bridge/devices', [
    { ieee_address: '0x01', friendly_name: 'Coordinator', type: 'Coordinator', definition: null },
    { ieee_address: '0x02', friendly_name: 'device', type: 'Router', definition: { exposes } },
  ]);
  const context = { zigbeeDevices: new Map(zigbeeDevices.map((device) => [device.name, device])) };

  expect(values).toEqual([]);
  expect(zigbeeDevices).toMatchObject([{ address: '0x02', name: 'device' }]);
  expect(kindsOf({ voltage: 900, pressure: 150, power: 1.5, voc: 80 }, context)).toEqual({
    BatteryVoltage: 0.9,
    Pressure: 150,
    Power: 1500,
    voc: 80,
  });
});
