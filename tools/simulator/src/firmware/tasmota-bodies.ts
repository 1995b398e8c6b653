import { DAY_MS } from '../moment.ts';
import { noise } from '../noise.ts';
import type { Device, Readings } from '../scenarios/scenario.ts';

const WIRED_NAMES = new Map([['LightIntensity', 'Illuminance']]);
const ZIGBEE_NAMES = new Map([['Switch', 'Power']]);

export function timeOf(at: number): string {
  return new Date(at).toISOString().slice(0, 'YYYY-MM-DDThh:mm:ss'.length);
}

/** As `2T03:04:05`. */
export function uptimeOf(milliseconds: number): string {
  return Math.floor(milliseconds / DAY_MS) + timeOf(milliseconds).slice('YYYY-MM-DD'.length);
}

/** The body of a periodic `SENSOR` message, which has an object for each wired sensor. */
export function wiredReport(at: number, sensors: Record<string, Readings>): object {
  const objects = Object.entries(sensors).map(
    ([key, readings]) => [key, renamed(readings, WIRED_NAMES)] as const,
  );
  return { Time: timeOf(at), ...Object.fromEntries(objects), TempUnit: 'C' };
}

/** The body of the `SENSOR` message with which Tasmota passes on a Zigbee device's report. */
export function zigbeeReport({ key, name }: Device, readings: Readings): object {
  return {
    ZbReceived: { [key]: { Device: key, Name: name, ...renamed(readings, ZIGBEE_NAMES), Endpoint: 1 } },
  };
}

/** The addresses are from the ranges that are set aside for documentation. */
export function networkOf(code: string, seed: number): object {
  const host = 2 + Math.floor(noise(seed) * 250);
  return {
    Hostname: `${code}-${String(host).padStart(4, '0')}`,
    IPAddress: `192.0.2.${host}`,
    IP6Global: `2001:db8::${host}`,
    IP6Local: `fe80::ff:fe00:${host}%st1`,
  };
}

export function wifiOf(seed: number): object {
  const signal = -45 - Math.floor(noise(seed, 1) * 30);
  return { AP: 1, SSId: 'sample-net', Channel: 6, RSSI: Math.min(100, 2 * (signal + 100)), Signal: signal };
}

function renamed(readings: Readings, names: ReadonlyMap<string, string>): Readings {
  return Object.fromEntries(
    Object.entries(readings).map(([kind, value]) => [names.get(kind) ?? kind, value]),
  );
}
