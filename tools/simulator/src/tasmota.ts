import { type Moment, rounded } from './moment.ts';

/** The body of a periodic `SENSOR` message, which has an object for each wired sensor. */
export function wiredReport({ at }: Moment, sensors: Record<string, object>): string {
  const time = new Date(at).toISOString().slice(0, 'YYYY-MM-DDThh:mm:ss'.length);
  return JSON.stringify({ Time: time, ...sensors, TempUnit: 'C' });
}

export interface ZigbeeDevice {
  readonly address: string;
  readonly name: string;
}

/** The body of the `SENSOR` message with which Tasmota passes on a Zigbee device's report. */
export function zigbeeReport({ address, name }: ZigbeeDevice, attributes: Record<string, number>): string {
  return JSON.stringify({
    ZbReceived: { [address]: { Device: address, Name: name, ...attributes, Endpoint: 1 } },
  });
}

/** What an AM2301 reports. Tasmota works out the dew point, by the Magnus formula. */
export function climate(temperature: number, humidity: number): object {
  const gamma = Math.log(humidity / 100) + (17.62 * temperature) / (243.12 + temperature);
  const dewPoint = (243.12 * gamma) / (17.62 - gamma);
  return {
    Temperature: rounded(temperature, 1),
    Humidity: rounded(humidity, 1),
    DewPoint: rounded(dewPoint, 1),
  };
}

/** What an energy meter reports. */
export function energy(watts: number, volts: number, powerFactor: number): object {
  return {
    Power: Math.round(watts),
    Factor: powerFactor,
    Voltage: Math.round(volts),
    Current: rounded(watts / volts / powerFactor, 3),
  };
}
