import { randomUUID } from 'node:crypto';
import { type GatewayContact, partitionOf } from '@valvur/contracts';
import { type Member, Database } from '@valvur/kit';
import { createRig } from '@valvur/kit/test';
import { connectAsync } from 'mqtt';
import { onTestFinished } from 'vitest';
import { devices } from '../devices.ts';
import { GatewayQueries } from '../gateways/gateway-queries.ts';
import { GatewayService } from '../gateways/gateway.service.ts';
import { ContactHandler } from '../presence/contact.handler.ts';

/** The service on a real broker and database, with one Tasmota gateway. The test speaks for telemetry. */
export async function startDevices() {
  const rig = await createRig();
  const settings = {
    NATS_CALLOUT_PASSWORD: rig.nats.calloutPassword,
    NATS_CALLOUT_SEED: rig.nats.calloutSeed,
    NATS_CONNECTIONS_PASSWORD: rig.nats.connectionsPassword,
    MQTT_PUBLIC_HOST: '127.0.0.1',
    MQTT_PUBLIC_PORT: String(rig.nats.mqttPort),
  };
  let service = await rig.start(devices, settings);
  const get: typeof service.app.get = (token: never) => service.app.get(token);
  const caller = { companyId: randomUUID(), siteIds: null } as Member;
  const gateway = await get(GatewayService).register(caller, { name: 'Fridge', type: 'tasmota' });

  /** Says, as telemetry would, that this is all that was heard until now. */
  function report(...contacts: Partial<GatewayContact>[]) {
    const atMicros = rig.clock.time * 1000;
    const gateways = contacts.map((contact) => ({
      gatewayId: gateway.id,
      online: true,
      atMicros,
      ...contact,
    }));
    const complete = { partition: partitionOf(gateway.code), untilMicros: atMicros };
    return get(Database).transaction(() => get(ContactHandler).record({ gateways, sensors: [], complete }));
  }

  async function connect() {
    const client = await connectAsync({ ...gateway.mqtt, reconnectPeriod: 0 });
    onTestFinished(() => client.endAsync(true));
  }

  async function restart() {
    await service.stop();
    service = await rig.start(devices, settings);
  }

  const now = () => get(GatewayQueries).get(caller, gateway.id);
  return { rig, clock: rig.clock, get, caller, gateway, report, connect, restart, now };
}
