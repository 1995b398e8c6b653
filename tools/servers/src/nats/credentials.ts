import { createAccount, fromSeed } from '@nats-io/nkeys';
import { NATS_CALLOUT_USER, NATS_CONNECTIONS_USER, SERVICES } from '@valvur/contracts';
import { recordOf } from '../record-of.ts';
import { generateSecret } from '../secret.ts';

/** May do anything in the product's account: for people and their tools, never for a service. */
export const OPERATOR_USER = 'operator';
/** May do anything in the server's system account. */
export const SYSTEM_USER = 'system';

/** Everyone who signs in with a password from the configuration. Anyone else goes to the auth callout. */
export const NATS_USERS = [
  ...SERVICES,
  OPERATOR_USER,
  SYSTEM_USER,
  NATS_CALLOUT_USER,
  NATS_CONNECTIONS_USER,
] as const;

export interface NatsCredentials {
  readonly passwords: Record<(typeof NATS_USERS)[number], string>;
  /** The account key that signs the callout's answers. */
  readonly calloutSeed: string;
}

export function generateNatsCredentials(): NatsCredentials {
  return {
    passwords: recordOf(NATS_USERS, () => generateSecret()),
    calloutSeed: new TextDecoder().decode(createAccount().getSeed()),
  };
}

/** The public key that NATS checks the callout's answers with. */
export function issuerOf(calloutSeed: string): string {
  return fromSeed(new TextEncoder().encode(calloutSeed)).getPublicKey();
}

export function operatorUrlOf(url: string, credentials: NatsCredentials): string {
  const address = new URL(url);
  address.username = OPERATOR_USER;
  address.password = credentials.passwords[OPERATOR_USER];
  return address.href;
}
