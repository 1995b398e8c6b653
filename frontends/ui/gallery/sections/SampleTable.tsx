import { type ReactNode, useState } from 'react';
import { z } from 'zod';
import {
  Button,
  type DataColumn,
  DataTable,
  FilterBar,
  matchesSearch,
  NoMatches,
  SearchField,
  Section,
  showToast,
  useTableView,
} from '../../src/index.ts';

const Sort = z.enum(['name', '-name', 'sensors', '-sensors']);
type Sort = z.infer<typeof Sort>;

interface Room {
  name: string;
  sensors: number;
}

const PAGE_SIZE = 3;
const FIELDS = { search: z.string().optional(), sort: Sort.default('name') };
const ROOMS: Room[] = [
  { name: 'Archive', sensors: 4 },
  { name: 'Boiler room', sensors: 7 },
  { name: 'Cold room', sensors: 12 },
  { name: 'Greenhouse', sensors: 9 },
  { name: 'Server room', sensors: 15 },
];
const COLUMNS: DataColumn<Room, Sort>[] = [
  { header: 'Room', sort: 'name', cell: ({ name }) => name },
  { header: 'Sensors', sort: '-sensors', align: 'end', cell: ({ sensors }) => sensors },
];

export function SampleTable(): ReactNode {
  const view = useTableView(FIELDS);
  const [keys, setKeys] = useState<string[]>([]);
  const { search, sort } = view.values;
  const page = pageOfRooms(search ?? '', sort, Number(view.cursor ?? 0));

  return (
    <>
      <Section title="Data table">
        <FilterBar>
          <SearchField
            label="Search rooms"
            value={search}
            onChange={(text) => view.change({ search: text })}
          />
        </FilterBar>
      </Section>
      <DataTable
        label="Rooms"
        columns={COLUMNS}
        {...page}
        rowKey={({ name }) => name}
        sort={sort}
        onSort={(chosen) => view.change({ sort: chosen })}
        paging={view}
        selection={{
          keys,
          onChange: setKeys,
          nameOf: ({ name }) => name,
          actions: (
            <Button onPress={() => showToast({ message: keys.join(', '), type: 'info' })}>Name them</Button>
          ),
        }}
        fallback={<NoMatches onClear={view.clearFilters} />}
      />
    </>
  );
}

/** What a list route would answer. */
function pageOfRooms(search: string, sort: Sort, start: number): { rows: Room[]; nextCursor: string | null } {
  const found = ROOMS.filter(({ name }) => matchesSearch(name, search));
  if (sort.endsWith('sensors')) found.sort((a, b) => a.sensors - b.sensors);
  if (sort.startsWith('-')) found.reverse();
  const end = start + PAGE_SIZE;
  return { rows: found.slice(start, end), nextCursor: end < found.length ? String(end) : null };
}
