import type { GatewayType } from '@valvur/contracts';
import { RELAY_KEY, type SensorMake } from '../sensors/sensor-traits.ts';

/** An MQTT message to a gateway. This file is the whole allow-list: nothing that a user types enters one. */
export interface Downlink {
  topic: string;
  payload: string;
}

export function statusRequest(code: string): Downlink {
  return { topic: `cmnd/${code}/Status`, payload: '0' };
}

/** Undefined if gateways of this type have no such command. */
export function gatewayDownlink(
  command: 'status' | 'restart',
  { code, type }: { code: string; type: GatewayType | null },
): Downlink | undefined {
  if (type === 'tasmota') {
    return command === 'status' ? statusRequest(code) : { topic: `cmnd/${code}/Restart`, payload: '1' };
  }
  if (type === 'zigbee2mqtt' && command === 'restart') {
    return { topic: `zigbee2mqtt/${code}/bridge/request/restart`, payload: '{}' };
  }
  return undefined;
}

/** Never a toggle, which would do the opposite if our idea of the state were old. */
export function switchDownlink(code: string, sensor: SensorMake, on: boolean): Downlink | undefined {
  const { key, source, switchProperty } = sensor;
  const state = on ? 'ON' : 'OFF';
  const relay = RELAY_KEY.exec(key)?.[1];
  if (source === 'tasmota' && relay) return { topic: `cmnd/${code}/Power${relay}`, payload: state };

  if (source === 'tasmota-zigbee') {
    const [Device, endpoint = '1'] = key.split('.');
    const payload = JSON.stringify({ Device, Endpoint: Number(endpoint), Send: { Power: Number(on) } });
    return { topic: `cmnd/${code}/ZbSend`, payload };
  }
  if (source === 'zigbee2mqtt' && switchProperty) {
    const device = switchProperty === 'state' ? key : key.slice(0, key.lastIndexOf('.'));
    // A space would end the subject early, and NATS would read the rest as a reply subject.
    if (/\s/.test(device)) return undefined;
    return {
      topic: `zigbee2mqtt/${code}/${device}/set`,
      payload: JSON.stringify({ [switchProperty]: state }),
    };
  }
  return undefined;
}
