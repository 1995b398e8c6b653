import { type NatsPermissions, UPLINK_ROOTS } from '@valvur/contracts';
import { clientIdOf } from '../gateways/credentials.ts';

export interface Applicant {
  protocol: string;
  code: string;
  clientId: string;
  secretMatches: boolean;
}

export type Refusal = 'not_mqtt' | 'wrong_credentials' | 'wrong_client_id';

export function refusalOf({ protocol, code, clientId, secretMatches }: Applicant): Refusal | undefined {
  // A native client could name any reply subject and have JetStream write to it on its behalf.
  if (protocol !== 'mqtt') return 'not_mqtt';
  if (!secretMatches) return 'wrong_credentials';
  // The broker evicts whoever holds a client id, so a borrowed one would cut another gateway off.
  if (clientId !== clientIdOf(code)) return 'wrong_client_id';
  return undefined;
}

/** A gateway publishes under its own code and hears its own commands. The subject is its identity. */
export function permissionsOf(code: string): NatsPermissions {
  const commandTrees = [`cmnd.${code}`, `cmnd.${clientIdOf(code)}_fb`, `zigbee2mqtt.${code}`];
  return {
    publish: UPLINK_ROOTS.map((root) => `${root}.${code}.>`),
    // MQTT's `x/#` covers `x` too, so it needs both.
    subscribe: commandTrees.flatMap((tree) => [tree, `${tree}.>`]),
  };
}
