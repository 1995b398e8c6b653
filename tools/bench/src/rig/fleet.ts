import { type MqttCredentials, routes, type RuleDetails } from '@valvur/contracts';
import { fiveReadingPayload } from '@valvur/simulator';
import { atOnce, progress, until, whole } from '@valvur/testing';
import { registerGateways } from './register-gateways.ts';
import type { Rig } from './rig.ts';
import { AlarmWebhook } from './alarm-webhook.ts';

export const SENSORS_PER_GATEWAY = 2;

/** The simulator's temperatures stay under it, but for an incident. */
export const LIMIT_CELSIUS = 28;

export interface FleetGateway {
  id: string;
  code: string;
  mqtt: MqttCredentials;
}

/** One company's gateways, each with two sensors, and each sensor with a rule of its own that calls a webhook. */
export class Fleet implements AsyncDisposable {
  readonly gateways: FleetGateway[] = [];
  readonly webhook: AlarmWebhook;
  readonly #rig: Rig;

  private constructor(rig: Rig, webhook: AlarmWebhook) {
    this.#rig = rig;
    this.webhook = webhook;
  }

  static async create(rig: Rig): Promise<Fleet> {
    return new Fleet(rig, await AlarmWebhook.start(rig));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.webhook[Symbol.asyncDispose]();
  }

  async growTo(count: number): Promise<void> {
    const rig = this.#rig;
    progress(`Registering up to ${whole(count)} gateways`);
    const added = await registerGateways(rig, this.gateways.length + 1, count);
    this.gateways.push(...added);
    for (const table of ['telemetry.gateways', 'alerts.gateways']) {
      await until(`the copies in ${table}`, 250, async () => (await rig.count(table)) === count);
    }

    progress('Sending their first reports');
    for (const [seed, { code }] of added.entries()) {
      rig.nats.publish(`tele.${code}.SENSOR`, fiveReadingPayload({ seed, at: 0, severity: 0 }));
    }
    const sensorCount = count * SENSORS_PER_GATEWAY;
    await until(
      'every sensor to be known',
      250,
      async () => (await rig.count('alerts.sensors')) === sensorCount,
    );

    progress(`Creating up to ${whole(sensorCount)} rules`);
    await atOnce(8, await this.sensorIdsOf(added), (sensorId) =>
      rig.customer.call(routes.createRule, { body: this.ruleFor(sensorId) }, sensorId),
    );
    await until('every rule to have begun watching', 250, async () => {
      const waiting = await rig.sql`select from alerts.watches where state is null limit 1`;
      return waiting.length === 0;
    });
  }

  async sensorIdsOf(gateways: FleetGateway[]): Promise<string[]> {
    const sensors = await this.#rig.sql<{ id: string }[]>`
      select id from alerts.sensors where gateway_id = any(${gateways.map(({ id }) => id)}::uuid[])`;
    return sensors.map(({ id }) => id);
  }

  ruleFor(sensorId: string): Pick<RuleDetails, 'name' | 'sensorId' | 'kind' | 'condition' | 'actions'> {
    return {
      name: 'Sample limit',
      sensorId,
      kind: 'Temperature',
      condition: { type: 'above', value: LIMIT_CELSIUS },
      actions: [{ type: 'webhook', id: this.webhook.id }],
    };
  }
}
