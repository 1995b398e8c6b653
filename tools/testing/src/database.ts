import { randomBytes } from 'node:crypto';
import { STATEFUL_SERVICES, type StatefulServiceName } from '@valvur/contracts';
import { dropDatabase, ensureDatabase, generateSecret, provisionDatabase, recordOf } from '@valvur/servers';

/** How the global set-up tells the test workers where PostgreSQL is. */
export const TEST_SERVER_VARIABLE = 'VALVUR_TEST_POSTGRES_URL';

export interface TestDatabase {
  readonly adminUrl: string;
  /** Signs in as the service's own role, as in production. */
  readonly urlOf: (service: StatefulServiceName) => string;
  readonly drop: () => Promise<void>;
}

/** A fresh database with TimescaleDB and every service's role and empty schema. */
export async function createTestDatabase(
  serverUrl = process.env[TEST_SERVER_VARIABLE],
): Promise<TestDatabase> {
  if (serverUrl === undefined) {
    throw new Error('No PostgreSQL runs for this test. Only files named *.int.spec.ts are given one.');
  }
  const name = `valvur_test_${randomBytes(6).toString('hex')}`;
  const adminUrl = await ensureDatabase(serverUrl, name);
  const passwords = recordOf(STATEFUL_SERVICES, () => generateSecret());
  const urls = await provisionDatabase(adminUrl, passwords);
  return { adminUrl, urlOf: (service) => urls[service], drop: () => dropDatabase(serverUrl, name) };
}
