import { describe, expect, it } from 'vitest';
import { decoding } from '../test/decoding.ts';

const tasmota = (lastLevel: string, body: unknown) => decoding('tasmota', `tele/gw/${lastLevel}`, body);

describe('topics', () => {
  it.each(['gw/tele/SENSOR', '/tele/gw/SENSOR', 'tele/a/b/gw/SENSOR', 'gw/SENSOR', 'SENSOR'])(
    '%s is told by its last level',
    (topic) => {
      expect(decoding('tasmota', topic, { SHT3X: { Humidity: 40 } }).values).toEqual([
        ['SHT3X', 'Humidity', 40],
      ]);
    },
  );

  it.each(['cmnd/gw/POWER', 'gw/cmnd/POWER', 'site/cmnd/gw/POWER1'])(
    '%s is a command, and no sign of life',
    (topic) => {
      expect(decoding('tasmota', topic, 'ON')).toMatchObject({ values: [], rejected: [], showsLife: false });
    },
  );

  it('gives nothing for discovery, or for a cleared retained value', () => {
    const discovery = decoding('tasmota', 'tasmota/discovery/020000000001/sensors', {
      sn: { SHT3X: { Humidity: 40 } },
    });
    expect([discovery, tasmota('POWER', '')]).toMatchObject([
      { values: [], rejected: [] },
      { values: [], rejected: [] },
    ]);
  });
});

describe('the gateway', () => {
  it.each([
    ['online', true],
    ['OFFLINE', false],
    ['Aktywny', undefined],
    ['', undefined],
  ])('has the will %j', (word, online) => {
    expect(tasmota('LWT', word).facts).toEqual({ online });
  });

  it.each([
    [
      'INFO1',
      { Info1: { Module: 'ZbBridge', Version: '14.1.0' } },
      { module: 'ZbBridge', version: '14.1.0' },
    ],
    ['INFO2', { Hostname: 'gw-1', IPAddress: '0.0.0.0', IP6Global: '' }, { hostname: 'gw-1' }],
    [
      'INFO2',
      { Info2: { Ethernet: { Hostname: 'gw-eth', IPAddress: '192.0.2.9' } } },
      { hostname: 'gw-eth', ip: '192.0.2.9' },
    ],
    ['INFO3', { RestartReason: 'Software/System restart' }, { restartReason: 'Software/System restart' }],
    ['STATE', { Uptime: '2T03:04:05' }, { uptimeSeconds: 183_845 }],
    ['STATE', { Uptime: '2 03:04:05' }, { uptimeSeconds: 183_845 }],
    ['STATE', { Uptime: 3, Wifi: { SSID: 'old-net', RSSI: 80 } }, { uptimeSeconds: 10_800, ssid: 'old-net' }],
    ['STATUS', { Status: { Module: 18, Power: 1 } }, {}],
    [
      'STATUS1',
      { StatusPRM: { BootCount: 7, RestartReason: 'Power On', Uptime: '0T00:01:00' } },
      { bootCount: 7, restartReason: 'Power On', uptimeSeconds: 60 },
    ],
    ['STATUS5', { StatusNET: { Webserver: 1 } }, { webServerMode: 'User' }],
    [
      'STATUS11',
      { StatusSTS: { UptimeSec: 5, Wifi: { RSSI: 78, Signal: -61 } } },
      { uptimeSeconds: 5, signalDbm: -61 },
    ],
  ])('is described by %s %j', (lastLevel, body, facts) => {
    const decoded = tasmota(lastLevel, body);
    expect(decoded.facts).toEqual(facts);
    expect(decoded.values).toEqual([]);
  });
});

describe('relays and inputs', () => {
  it.each([
    ['POWER', 'on', [['POWER1', 'Switch', 1]]],
    ['POWER3', 'False', [['POWER3', 'Switch', 0]]],
    ['POWER2', { POWER2: 'ON' }, [['POWER2', 'Switch', 1]]],
    ['POWER', 'TOGGLE', []],
    ['POWER', 'Açık', []],
    ['RESULT', { Switch2: { Action: 'OFF' } }, [['Switch2', 'Switch', 0]]],
    ['RESULT', { Switch2: { Action: 'TOGGLE' } }, []],
    ['RESULT', { TelePeriod: 60 }, []],
    ['STATUS11', { StatusSTS: { POWER: '1' } }, [['POWER1', 'Switch', 1]]],
  ])('%s %j', (lastLevel, body, values) => {
    expect(tasmota(lastLevel, body).values).toEqual(values);
  });
});

describe('wired sensors', () => {
  it.each([
    [
      { DS18x20: { DS1: { Type: 'DS18B20', Address: '28FF01', Temperature: 4 } } },
      [['28FF01', 'Temperature', 4]],
    ],
    [{ DS18B20_2: { Id: '0316A2', Temperature: 46.4 }, TempUnit: 'F' }, [['0316A2', 'Temperature', 8]]],
    [{ ANALOG: { Temperature1: 212 }, TempUnit: 'F' }, [['ANALOG.Temperature1', 'Temperature', 100]]],
    [{ MLX: { Temperature2: 212 }, TempUnit: 'F' }, [['MLX', 'Temperature2', 100]]],
    [{ BMP280: { Pressure: 30 }, PressureUnit: 'inHg' }, [['BMP280', 'Pressure', 1015.917]]],
    [
      { VL53L0X: { Distance: 12.5 }, AS3935: { Distance: 2 } },
      [
        ['VL53L0X', 'Distance', 12.5],
        ['AS3935', 'Distance', 200_000],
      ],
    ],
    [{ BME680: { Gas: 120.5 } }, [['BME680', 'GasResistance', 120.5]]],
    [
      { ENERGY: { Period: [15, 0], Voltage: 230 } },
      [
        ['ENERGY.1', 'Period', 0.015],
        ['ENERGY.2', 'Period', 0],
        ['ENERGY', 'Voltage', 230],
      ],
    ],
    [
      { Time: 1_741_083_300, Epoch: 1_741_083_300, HX711: { Weight: 2.5, Mode: 'auto' } },
      [['HX711', 'Weight', 2.5]],
    ],
  ])('%j', (body, values) => {
    expect(tasmota('SENSOR', body)).toMatchObject({ values, rejected: [] });
  });

  it.each(['null', 'nan', '-nan', 'NaN', 'inf', ''])(
    'count %j as no value, and keep its neighbour',
    (value) => {
      expect(
        tasmota('SENSOR', `{"DHT11":{"Name":"a:,nan","Temperature":${value},"Humidity":40}}`),
      ).toMatchObject({
        values: [['DHT11', 'Humidity', 40]],
        rejected: [{ reason: 'no_value', sensor: 'DHT11', kind: 'Temperature' }],
      });
    },
  );

  it('refuse the impossible', () => {
    expect(tasmota('SENSOR', { DHT11: { Temperature: 'warm', Humidity: 140 } })).toMatchObject({
      values: [],
      reasons: ['not_a_number', 'out_of_range'],
    });
  });

  it("doubt only a DS18B20's 85 °C", () => {
    const body = {
      'DS18B20-1': { Id: 'a', Temperature: 85 },
      'DS18B20-2': { Id: 'b', Temperature: 85.1 },
      MAX6675: { Temperature: 85 },
    };
    expect(tasmota('SENSOR', body).readings.map(({ doubtful }) => doubtful)).toEqual([
      true,
      undefined,
      undefined,
    ]);
  });
});
