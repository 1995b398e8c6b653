import { expect, it } from 'vitest';
import { createRig } from '../../test/rig.ts';
import { producer } from '../../test/sample-services.ts';
import { Database } from './database.ts';
import { StalledSessions } from './stalled-sessions.ts';

it('ends a session that stalls within a statement, but only once it keeps another waiting', async () => {
  const rig = await createRig();
  const { app } = await rig.start(producer);
  const [database, stalled] = [app.get(Database), app.get(StalledSessions)];
  const [hasStalled, mayGoOn] = [Promise.withResolvers<number>(), Promise.withResolvers<void>()];
  const frozen = database
    .exclusively('sample', async () => {
      const [session] = await database.sql`select pg_backend_pid() as pid`;
      const copy = await database.sql`copy event_checkpoints from stdin`.writable();
      copy.on('error', () => undefined);
      hasStalled.resolve(session!.pid);
      await mayGoOn.promise;
    })
    .then(
      () => 'committed',
      () => 'failed',
    );
  const pid = await hasStalled.promise;
  await stalled.end(0);
  expect(await database.sql`select state from pg_stat_activity where pid = ${pid}`).toEqual([
    { state: 'active' },
  ]);

  let hasHadTurn = false;
  const waiting = database.exclusively('sample', async () => (hasHadTurn = true));
  await expect.poll(() => stalled.end(0).then(() => hasHadTurn)).toBe(true);

  await waiting;
  mayGoOn.resolve();
  expect(await frozen).toBe('failed');
});
