import { acquireNats, acquirePostgres, freePort, generateSecret, preparePostgres } from '@valvur/servers';
import { TEST_SERVER_VARIABLE } from './database.ts';
import { makeTempDir, removeDir } from './temp-dir.ts';
import { startProcess, stopProcess } from './test-process.ts';

/** Gives the whole run one PostgreSQL, in which each test makes a database of its own. */
export default async function setUp(): Promise<(() => Promise<void>) | undefined> {
  // A first download must not count against some test's time limit.
  await acquireNats();

  if (process.env.DATABASE_URL) {
    process.env[TEST_SERVER_VARIABLE] = process.env.DATABASE_URL;
    return undefined;
  }

  const source = await acquirePostgres();
  const dir = await makeTempDir('postgres');
  const port = await freePort();
  try {
    const server = await preparePostgres({ source, dir, port, password: generateSecret(), disposable: true });
    const child = await startProcess(server.launch);
    process.env[TEST_SERVER_VARIABLE] = server.url;
    return async () => {
      await stopProcess(child);
      await removeDir(dir);
    };
  } catch (error) {
    await removeDir(dir);
    throw error;
  }
}
