import { freePort } from '@valvur/servers';
import { claimDataFolder } from '../start/data-folder.ts';
import { startOwnDatabase } from '../start/infrastructure.ts';
import { loadSecrets } from '../start/secrets.ts';
import { Supervisor } from '../supervisor/supervisor.ts';

/** Gives `work` the administrator's URL of a stopped stack's database, which runs only for that long. */
export async function withDatabaseOf(dataDir: string, work: (url: string) => Promise<void>): Promise<void> {
  const release = await claimDataFolder(dataDir);
  const supervisor = new Supervisor({ dataDir, report: console.error });
  try {
    await supervisor.endLeftovers();
    const { postgresPassword } = loadSecrets(dataDir);
    await work(
      process.env.DATABASE_URL ||
        (await startOwnDatabase(dataDir, await freePort(), postgresPassword, supervisor)),
    );
  } finally {
    await supervisor.stop();
    release();
  }
}
