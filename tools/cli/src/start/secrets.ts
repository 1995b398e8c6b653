import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { STATEFUL_SERVICES } from '@valvur/contracts';
import {
  type Accounts,
  generateNatsCredentials,
  generateSecret,
  NATS_USERS,
  type NatsCredentials,
  type PerStatefulService,
  recordOf,
  UserError,
} from '@valvur/servers';
import { z } from 'zod';
import { readJsonFile, writeJsonFile } from '../json-file.ts';

export interface Secrets {
  readonly nats: NatsCredentials;
  readonly postgresPassword: string;
  readonly databasePasswords: PerStatefulService;
  readonly secretKeys: PerStatefulService;
  readonly operatorKey: string;
  readonly accounts: Accounts;
}

/** Each secret is generated the first time that it is needed, and never again. */
export function loadSecrets(dataDir: string): Secrets {
  const path = join(dataDir, 'secrets.json');
  if (!existsSync(path) && existsSync(join(dataDir, 'postgres', 'cluster'))) {
    throw new UserError(
      `${path} is missing, and the data beside it cannot be opened without it. Restore that file.`,
    );
  }
  const stored = readJsonFile(path, z.record(z.string(), z.string().min(1))) ?? {};
  const keep = (name: string, fresh = generateSecret()): string => (stored[name] ??= fresh);

  const nats = generateNatsCredentials();
  const secrets: Secrets = {
    nats: {
      passwords: recordOf(NATS_USERS, (user) => keep(`nats.password.${user}`, nats.passwords[user])),
      calloutSeed: keep('nats.calloutSeed', nats.calloutSeed),
    },
    postgresPassword: keep('postgres.superuser'),
    databasePasswords: recordOf(STATEFUL_SERVICES, (service) => keep(`postgres.password.${service}`)),
    secretKeys: recordOf(STATEFUL_SERVICES, (service) => keep(`secretKey.${service}`)),
    operatorKey: keep('operatorKey'),
    accounts: {
      customer: { email: 'customer@demo.example', password: keep('account.customer', generateSecret(12)) },
      staff: { email: 'staff@valvur.example', password: keep('account.staff', generateSecret(12)) },
    },
  };
  writeJsonFile(path, stored);
  return secrets;
}
