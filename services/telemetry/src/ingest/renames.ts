import type { ZigbeeDevice } from '../decoding/decoded.ts';
import type { KnownGateway, KnownSensor } from './known-gateway.ts';

/** A renamed device's first report can overtake the list that tells of the rename. */
const OVERTAKING_MICROS = 60e6;

export interface Rename {
  sensor: KnownSensor;
  key: string;
  /** The sensor that such a report has made. */
  twin: KnownSensor | undefined;
}

/**
 * The sensors whose device has another name in the new list. A name that an older sensor holds is left to it:
 * giving a new device an old one's name is how people replace it in Zigbee2MQTT.
 */
export function renamesIn(gateway: KnownGateway, devices: ZigbeeDevice[], atMicros: number): Rename[] {
  const before = gateway.zigbeeDevices ?? new Map<string, ZigbeeDevice>();
  const namesNow = new Map(devices.map(({ address, name }) => [address, name]));
  const claimed = new Set<string>();

  return [...gateway.sensors].flatMap(([oldKey, sensor]) => {
    // A channel's key is its device's name and a suffix.
    const device = before.get(oldKey) ?? before.get(oldKey.replace(/\.[^.]+$/, ''));
    const name = device && namesNow.get(device.address);
    if (!device || !name || name === device.name) return [];

    const key = name + oldKey.slice(device.name.length);
    const twin = gateway.sensors.get(key);
    const isTaken =
      twin && (before.has(name) || before.has(key) || atMicros - twin.firstMicros > OVERTAKING_MICROS);
    if (isTaken || claimed.has(key)) return [];
    claimed.add(key);
    return [{ sensor, key, twin }];
  });
}
