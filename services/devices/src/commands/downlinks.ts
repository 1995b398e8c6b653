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

type GatewayCommand = 'status' | 'restart';

const GATEWAY_DOWNLINKS: Record<GatewayType, Partial<Record<GatewayCommand, (code: string) => Downlink>>> = {
  tasmota: { status: statusRequest, restart: (code) => ({ topic: `cmnd/${code}/Restart`, payload: '1' }) },
  zigbee2mqtt: {
    restart: (code) => ({ topic: `zigbee2mqtt/${code}/bridge/request/restart`, payload: '{}' }),
  },
  senml: {},
  other: {},
};

/** Undefined if gateways of this type have no such command. */
export function gatewayDownlink(
  command: GatewayCommand,
  { code, type }: { code: string; type: GatewayType | null },
): Downlink | undefined {
  return GATEWAY_DOWNLINKS[type ?? 'other'][command]?.(code);
}

/** Never a toggle, which would do the opposite if our idea of the state were old. */
export function switchDownlink(code: string, sensor: SensorMake, on: boolean): Downlink | undefined {
  const { key, source, switchProperty } = sensor;
  const state = on ? 'ON' : 'OFF';
  switch (source) {
    case 'tasmota': {
      const relay = RELAY_KEY.exec(key)?.[1];
      return relay ? { topic: `cmnd/${code}/Power${relay}`, payload: state } : undefined;
    }
    case 'tasmota-zigbee': {
      const [Device, endpoint = '1'] = key.split('.');
      const payload = JSON.stringify({ Device, Endpoint: Number(endpoint), Send: { Power: Number(on) } });
      return { topic: `cmnd/${code}/ZbSend`, payload };
    }
    case 'zigbee2mqtt': {
      if (!switchProperty) return undefined;
      const device = switchProperty === 'state' ? key : key.slice(0, key.lastIndexOf('.'));
      // A space would end the subject early, and NATS would read the rest as a reply subject.
      if (/\s/.test(device)) return undefined;
      return {
        topic: `zigbee2mqtt/${code}/${device}/set`,
        payload: JSON.stringify({ [switchProperty]: state }),
      };
    }
    case 'senml':
      return undefined;
  }
}
