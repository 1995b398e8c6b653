import { STATEFUL_SERVICES, type StatefulServiceName } from '@valvur/contracts';
import { generateNatsCredentials, issuerOf, NATS_USERS } from './nats/credentials.ts';
import { generateSecret } from './secret.ts';

/** The names of a deployment's secrets, as the charts and the Compose file expect them. */
export const KEY_NAMES = {
  natsPassword: (user: string): string => `NATS_PASSWORD_${user.toUpperCase()}`,
  databasePassword: (service: StatefulServiceName): string => `DATABASE_PASSWORD_${service.toUpperCase()}`,
  secretKey: (service: StatefulServiceName): string => `SECRET_KEY_${service.toUpperCase()}`,
  calloutSeed: 'NATS_CALLOUT_SEED',
  calloutIssuer: 'NATS_CALLOUT_ISSUER',
};

export function generateDeploymentKeys(): Record<string, string> {
  const { calloutSeed } = generateNatsCredentials();
  const keys: Record<string, string> = {
    OPERATOR_KEY: generateSecret(),
    POSTGRES_PASSWORD: generateSecret(),
    KEYCLOAK_PASSWORD: generateSecret(),
    [KEY_NAMES.calloutSeed]: calloutSeed,
    [KEY_NAMES.calloutIssuer]: issuerOf(calloutSeed),
  };
  // NATS reads a variable as configuration, where a value that begins with a digit or a dash is a number.
  for (const user of NATS_USERS) keys[KEY_NAMES.natsPassword(user)] = `n${generateSecret()}`;
  for (const service of STATEFUL_SERVICES) {
    keys[KEY_NAMES.databasePassword(service)] = generateSecret();
    keys[KEY_NAMES.secretKey(service)] = generateSecret();
  }
  return keys;
}
