import { setTimeout } from 'node:timers/promises';
import { jetstream } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import { IDEMPOTENCY_HEADER, type RegisteredGateway } from '@valvur/contracts';
import { connect as connectMqtt, type MqttClient } from 'mqtt';

const ANSWER_TIMEOUT_MS = 5_000;
const RECONNECT_MS = 500;

export type DoorName = 'nats' | 'http' | 'mqtt';

/** A gateway's way in, through a stock client. */
export interface Door {
  /** Resolves when the pack is acknowledged. A repeat has the same id. */
  send: (pack: string, id: string) => Promise<unknown>;
  close: () => Promise<unknown>;
}

export const DOORS: Record<DoorName, (gateway: RegisteredGateway) => Promise<Door>> = {
  nats: nativeDoor,
  http: httpDoor,
  mqtt: mqttDoor,
};

async function nativeDoor({ nats, mqtt }: RegisteredGateway): Promise<Door> {
  const connection = await connect({
    servers: nats.url,
    user: mqtt.username,
    pass: mqtt.password,
    inboxPrefix: nats.inboxPrefix,
    waitOnFirstConnect: true,
    maxReconnectAttempts: -1,
    reconnectTimeWait: RECONNECT_MS,
    ignoreAuthErrorAbort: true,
    noAsyncTraces: true,
  });
  const client = jetstream(connection, { timeout: ANSWER_TIMEOUT_MS });
  return {
    send: (pack, msgID) => client.publish(`${nats.subjectPrefix}.senml`, pack, { msgID }),
    close: () => connection.close(),
  };
}

async function httpDoor({ senmlUrl, mqtt }: RegisteredGateway): Promise<Door> {
  const authorization = `Basic ${btoa(`${mqtt.username}:${mqtt.password}`)}`;
  return {
    async send(body, id) {
      const headers = { authorization, [IDEMPOTENCY_HEADER]: id };
      const signal = AbortSignal.timeout(2 * ANSWER_TIMEOUT_MS);
      const response = await fetch(senmlUrl, { method: 'POST', headers, body, signal });
      const answer = await response.text();
      if (response.status !== 202) throw new Error(`${response.status} ${answer}`);
    },
    close: async () => undefined,
  };
}

async function mqttDoor(gateway: RegisteredGateway): Promise<Door> {
  const client = await mqttClientOf(gateway);
  return {
    async send(pack) {
      if (!client.connected) throw new Error('Not connected');
      const acknowledged = client.publishAsync(`senml/${gateway.code}/pack`, pack, { qos: 1 });
      const silence = setTimeout(ANSWER_TIMEOUT_MS, 'silence', { ref: false });
      if ((await Promise.race([acknowledged, silence])) === 'silence') throw new Error('No PUBACK');
    },
    close: () => client.endAsync(true),
  };
}

/** It comes back by itself, as firmware does. */
export async function mqttClientOf({ mqtt }: RegisteredGateway): Promise<MqttClient> {
  const client = connectMqtt({
    ...mqtt,
    protocolVersion: 4,
    queueQoSZero: false,
    reconnectPeriod: RECONNECT_MS,
    reconnectOnConnackError: true,
  });
  client.on('error', () => undefined);
  await new Promise((resolve) => client.once('connect', resolve));
  return client;
}
