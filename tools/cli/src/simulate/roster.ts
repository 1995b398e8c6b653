import { randomUUID } from 'node:crypto';
import { MqttCredentials, routes } from '@valvur/contracts';
import { type StackInfo, UserError } from '@valvur/servers';
import { type GatewaySpec, noise, pinnedTls, SCENARIO_NAMES, SCENARIOS } from '@valvur/simulator';
import { z } from 'zod';
import type { Session } from '../api/session.ts';
import { readJsonFile, writeJsonFile } from '../json-file.ts';
import { mqttHostOf } from '../start/addresses.ts';

const REGISTRATIONS_AT_ONCE = 25;

const Enrolled = z.object({
  id: z.string(),
  code: z.string(),
  scenario: z.enum(SCENARIO_NAMES),
  mqtt: MqttCredentials.pick({ clientId: true, username: true, password: true }),
});
export type Enrolled = z.infer<typeof Enrolled>;

/** The gateways that were registered for a company. A gateway's secret is shown once, so it has to be kept. */
const Roster = z.object({ id: z.string(), companyId: z.string(), gateways: z.array(Enrolled) });

export interface WantedGateway {
  readonly name: string;
  readonly scenario: Enrolled['scenario'];
  readonly siteId?: string;
}

export function enrolledIn(file: string): Enrolled[] {
  return readJsonFile(file, Roster)?.gateways ?? [];
}

/** Returns the wanted gateways' credentials, registering those that the file does not have yet. */
export async function enrol(
  session: Session,
  file: string,
  wanted: readonly WantedGateway[],
  onProgress?: (registered: number) => void,
): Promise<Enrolled[]> {
  const companyId = await session.companyId();
  if (companyId === undefined) throw new UserError('That account has no company to register gateways in.');

  const stored = readJsonFile(file, Roster);
  const roster = stored?.companyId === companyId ? stored : { id: randomUUID(), companyId, gateways: [] };
  // The id goes into the idempotency keys, so an interrupted run gets the same gateways back instead of twins.
  if (roster !== stored) writeJsonFile(file, roster);

  while (roster.gateways.length < wanted.length) {
    const first = roster.gateways.length;
    const batch = wanted
      .slice(first, first + REGISTRATIONS_AT_ONCE)
      .map(async ({ name, scenario, siteId }, offset) => {
        const key = `${roster.id}-${first + offset}`;
        const { id, code, mqtt } = await session.call(
          routes.registerGateway,
          { body: { name, siteId, type: SCENARIOS[scenario].dialect } },
          key,
        );
        return { id, code, scenario, mqtt };
      });
    roster.gateways.push(...(await Promise.all(batch)));
    writeJsonFile(file, roster);
    onProgress?.(roster.gateways.length);
  }
  return roster.gateways.slice(0, wanted.length);
}

/** They connect to where the stack's MQTT is now, which need not be where it was at registration. */
export function specsOf(
  gateways: readonly Enrolled[],
  seed: number,
  stack: Omit<StackInfo, 'pids'>,
): GatewaySpec[] {
  const broker = { host: mqttHostOf(stack), port: stack.mqttPort };
  const tls = stack.mqttCertificate === undefined ? undefined : pinnedTls(stack.mqttCertificate);
  return gateways.map(({ code, scenario, mqtt }, index) => ({
    code,
    scenario,
    mqtt: { ...mqtt, ...broker },
    tls,
    seed: Math.floor(noise(seed, index) * 2 ** 32),
  }));
}
