import { describe, expect, it } from 'vitest';
import { createRig } from '../../test/rig.ts';
import { newId } from '../context/ids.ts';
import { listPage, type ListQuery } from './list-page.ts';

const NAMES = ['Zemin', 'İzmir', 'ısıtıcı', 'Çatı', 'Depo', 'ILIK ODA', 'Cam', 'Depo', '100% dolu', 'Şube'];

async function createList() {
  const { sql } = (await createRig()).databaseOf('devices');
  await sql`create table rooms (id uuid, name text, made_at timestamptz)`;
  const rooms = NAMES.map((name, index) => ({
    id: newId(),
    name,
    madeAt: new Date(index % 3).toISOString(),
  }));
  await sql`insert into rooms ${sql(rooms)}`;

  const page = (query: Partial<ListQuery>) =>
    listPage<(typeof rooms)[number]>(sql, { limit: 2, ...query }, sql`select * from rooms`, {
      sortable: { name: 'text', madeAt: 'time' },
      searched: ['name'],
    });
  async function names(query: Partial<ListQuery>): Promise<string[]> {
    const { items, nextCursor } = await page(query);
    return [
      ...items.map(({ name }) => name),
      ...(nextCursor ? await names({ ...query, cursor: nextCursor }) : []),
    ];
  }
  return { page, names };
}

describe('a list', () => {
  it('pages by the Turkish alphabet, in both directions and through ties', async () => {
    const { names } = await createList();
    const sorted = [
      '100% dolu',
      'Cam',
      'Çatı',
      'Depo',
      'Depo',
      'ILIK ODA',
      'ısıtıcı',
      'İzmir',
      'Şube',
      'Zemin',
    ];

    expect(await names({ sort: 'name' })).toEqual(sorted);
    expect(await names({ sort: '-name' })).toEqual(sorted.toReversed());
    expect(await names({})).toEqual(NAMES.toReversed());
    expect((await names({ sort: 'madeAt' })).slice(0, 5)).toEqual(['Zemin', 'Çatı', 'Cam', 'Şube', 'İzmir']);
  });

  it('finds a name whichever I was typed, and takes wildcards as text', async () => {
    const { names } = await createList();
    const searches = ['izmir', 'IZMIR', 'ılık', 'ISITICI', 'şUBE'.normalize('NFD'), '%', '_'];

    expect(await Promise.all(searches.map((search) => names({ search })))).toEqual([
      ['İzmir'],
      ['İzmir'],
      ['ILIK ODA'],
      ['ısıtıcı'],
      ['Şube'],
      ['100% dolu'],
      [],
    ]);
  });

  it('refuses the cursor of another order', async () => {
    const { page } = await createList();
    const { nextCursor } = await page({ sort: 'name' });

    await expect(page({ sort: 'madeAt', cursor: nextCursor! })).rejects.toMatchObject({
      code: 'invalid_request',
    });
  });
});
