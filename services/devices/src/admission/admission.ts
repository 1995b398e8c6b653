import {
  type GatewayStatus,
  type NatsPermissions,
  type Refusal,
  subjects,
  UPLINK_ROOTS,
} from '@valvur/contracts';
import { clientIdOf } from '../gateways/credentials.ts';

export interface Applicant {
  code: string;
  secret: string;
  /** Given if, and only if, it comes over MQTT. */
  mqttClientId?: string;
}

export interface Standing {
  secretMatches: boolean;
  status: GatewayStatus;
  isFlooder: boolean;
}

export function refusalOf({ code, mqttClientId }: Applicant, standing: Standing): Refusal | undefined {
  if (!standing.secretMatches) return 'wrong_credentials';
  // The broker evicts whoever holds a client id, so a borrowed one would cut another gateway off.
  if (mqttClientId !== undefined && mqttClientId !== clientIdOf(code)) return 'wrong_client_id';
  if (standing.status !== 'active') return 'not_active';
  return standing.isFlooder ? 'flooding' : undefined;
}

/** A gateway publishes under its own code and hears its own commands. The subject is its identity. */
export function permissionsOf({ code, mqttClientId }: Applicant): NatsPermissions {
  const commandTrees = [`cmnd.${code}`, `cmnd.${clientIdOf(code)}_fb`, `zigbee2mqtt.${code}`];
  // MQTT's `x/#` covers `x` too, so it needs both.
  const commands = commandTrees.flatMap((tree) => [tree, `${tree}.>`]);
  if (mqttClientId !== undefined) {
    return {
      publish: [...UPLINK_ROOTS.map((root) => `${root}.${code}.>`), `senml.${code}`],
      subscribe: commands,
    };
  }
  // On a subject that a stream captures, a native client could have JetStream write to any reply subject.
  return {
    publish: [`${subjects.door(code)}.>`],
    subscribe: [...commands, `${subjects.gatewayInbox(code)}.>`],
  };
}
