import { describe, expect, it } from 'vitest';
import { createRig } from '../../test/rig.ts';
import { migrate } from './migrate.ts';

const first = { name: 'first', sql: 'create table counted (n int); insert into counted values (1)' };
const second = { name: 'second', sql: 'insert into counted values (2)' };

describe('migrate', () => {
  it('applies each migration once when replicas start together', async () => {
    const rig = await createRig();
    const replicas = [rig.databaseOf('alerts'), rig.databaseOf('alerts'), rig.databaseOf('alerts')];

    await Promise.all(replicas.map((database) => migrate(database, [first, second])));

    expect(await replicas[0]!.sql`select n from counted order by n`).toEqual([{ n: 1 }, { n: 2 }]);
  });

  it('applies nothing if one fails', async () => {
    const database = (await createRig()).databaseOf('alerts');

    await expect(migrate(database, [first, { name: 'broken', sql: 'nonsense' }])).rejects.toThrow(/syntax/);

    await expect(database.sql`select from counted`).rejects.toThrow(/does not exist/);
  });

  it('lets an older release start, but not one whose migration was edited', async () => {
    const database = (await createRig()).databaseOf('alerts');
    await migrate(database, [first, second]);

    await expect(migrate(database, [first])).resolves.toBeUndefined();
    await expect(migrate(database, [{ ...first, sql: 'select 1' }])).rejects.toThrow(/"first" differs/);
  });
});
