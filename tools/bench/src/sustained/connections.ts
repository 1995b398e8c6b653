import { until } from '@valvur/testing';
import { connect, type MqttClient } from 'mqtt';
import type { FleetGateway } from '../rig/fleet.ts';
import { millisecondsOf } from '../rig/statistics.ts';

/** As Tasmota waits after a refusal. */
const RETRY_MS = 10_000;

export interface Connection {
  gateway: FleetGateway;
  client: MqttClient;
}

export interface Connections extends AsyncDisposable {
  all: Connection[];
  /** From the first attempt until the last gateway was in. */
  seconds: number;
}

/** Every gateway signs in over MQTT at the same moment, as after a power cut. */
export async function connectAtOnce(gateways: FleetGateway[]): Promise<Connections> {
  let all: Connection[] = [];
  const close = async (): Promise<void> => {
    await Promise.all(all.map(({ client }) => client.endAsync(true)));
  };
  try {
    const ms = await millisecondsOf(() => {
      all = gateways.map((gateway) => ({ gateway, client: clientOf(gateway) }));
      return until('every gateway to connect', 50, async () => all.every(({ client }) => client.connected));
    });
    return { all, seconds: ms / 1000, [Symbol.asyncDispose]: close };
  } catch (error) {
    await close();
    throw error;
  }
}

function clientOf({ code, mqtt: { port, clientId, username, password } }: FleetGateway): MqttClient {
  const client = connect({
    host: '127.0.0.1',
    port,
    clientId,
    username,
    password,
    protocolVersion: 4,
    will: { topic: `tele/${code}/LWT`, payload: Buffer.from('Offline'), qos: 1, retain: true },
    queueQoSZero: false,
    reconnectPeriod: RETRY_MS,
    reconnectOnConnackError: true,
  });
  // A refusal shows as time in the storm, and a lost connection as lost readings.
  return client.on('error', () => undefined);
}
