import { setTimeout } from 'node:timers/promises';
import { type Action, type RegisteredGateway, routes } from '@valvur/contracts';
import { until } from '@valvur/testing';
import type { MqttClient } from 'mqtt';
import type { Trial } from '../scenario.ts';
import { addWebhook, furnishCompany } from '../workload/company.ts';
import { mqttClientOf } from '../workload/doors.ts';
import { type Call, startWebhookReceiver } from '../workload/providers.ts';

const STEP_MS = 10;

export interface Connected {
  gateway: RegisteredGateway;
  client: MqttClient;
}

/** Another company's gateways, over MQTT. */
export interface Crowd extends AsyncDisposable {
  members: Connected[];
  /** Of its own webhook. */
  calls: Call[];
  /** Has them take turns, on schedule whether or not the stack keeps up. Returns how many turns there were. */
  sendFor: (
    seconds: number,
    perSecond: number,
    send: (member: Connected, round: number) => void,
  ) => Promise<number>;
  /** Its stored readings of one kind, as `<gateway id> <value>`. */
  stored: (kind: string) => Promise<string[]>;
}

export async function gatherCrowd(
  { deployment: { sql }, workload: { staff } }: Trial,
  size: number,
): Promise<Crowd> {
  const company = await staff.call(routes.createCompany, { body: { name: 'Sample neighbour' } }, 'neighbour');
  await until('its starting rules', 100, async () => {
    return (await staff.call(routes.listRules, { query: {} })).items.length > 0;
  });
  const receiver = await startWebhookReceiver();
  const actions: Action[] = [await addWebhook(staff, 'Sample neighbour', receiver.url)];
  const { gateways } = await furnishCompany(staff, size, actions);
  const members = await Promise.all(
    gateways.map(async (gateway) => ({ gateway, client: await mqttClientOf(gateway) })),
  );

  return {
    members,
    calls: receiver.calls,
    async sendFor(seconds, perSecond, send) {
      const startedAt = performance.now();
      const turns = seconds * perSecond;
      for (let turn = 0; turn < turns; await setTimeout(STEP_MS)) {
        const due = Math.min(((performance.now() - startedAt) / 1000) * perSecond, turns);
        for (; turn < due; turn++) {
          const member = members[turn % size];
          if (member) send(member, Math.floor(turn / size));
        }
      }
      return turns;
    },
    async stored(kind) {
      const rows = await sql<{ key: string }[]>`
        select gateway_id || ' ' || value as key from telemetry.readings
        join telemetry.series on series.id = series_id
        join telemetry.gateways on gateways.id = gateway_id
        where company_id = ${company.id} and kind = ${kind}`;
      return rows.map(({ key }) => key);
    },
    async [Symbol.asyncDispose]() {
      await Promise.all(members.map(({ client }) => client.endAsync(true)));
      await receiver[Symbol.asyncDispose]();
    },
  };
}
