import { useLocation, useNavigate } from 'react-router';

/** What a field of a contract's query schema can do. */
interface FieldSchema {
  safeParse: (input: unknown) => { success: boolean; data?: unknown };
  parse: (input: unknown) => unknown;
}

type ValuesOf<Fields extends Record<string, FieldSchema>> = {
  [Name in keyof Fields]: ReturnType<Fields[Name]['parse']>;
};

export interface Paging {
  /** Counted from 1. */
  page: number;
  cursor: string | undefined;
  toNext: (cursor: string) => void;
  toPrevious: () => void;
}

export interface TableView<Values> extends Paging {
  values: Values;
  /** Goes back to the first page. */
  change: (values: Partial<Values>) => void;
  /** Whether anything but `sort` differs from its default. */
  isFiltered: boolean;
  clearFilters: () => void;
}

/**
 * A table's filters and `sort`, kept in the address so that a link shows the same view. Each field has a schema
 * that takes `undefined`; a value that it refuses counts as absent. The way back through the pages is a trail
 * of cursors, kept in the history entry: it survives a reload, and a shared link starts at the first page.
 */
export function useTableView<Fields extends Record<string, FieldSchema>>(
  fields: Fields,
): TableView<ValuesOf<Fields>> {
  const location = useLocation();
  const navigate = useNavigate();
  const query = new URLSearchParams(location.search);
  const cursors = cursorsIn(location.state);
  const values = Object.fromEntries(
    Object.entries(fields).map(([name, schema]) => [name, read(schema, query.get(name))]),
  );
  const filterNames = Object.keys(fields).filter((name) => name !== 'sort');

  function change(changes: Record<string, unknown>): void {
    // The router renders a new address late, and a quick second change must not undo the first.
    const next = new URLSearchParams(window.location.search);
    for (const [name, value] of Object.entries(changes)) {
      const isWritable = typeof value === 'string' || typeof value === 'boolean';
      if (isWritable && value !== fields[name]?.parse(undefined)) next.set(name, String(value));
      else next.delete(name);
    }
    void navigate({ search: next.toString() }, { replace: true, preventScrollReset: true });
  }

  function turnTo(trail: string[]): void {
    void navigate({ search: location.search }, { state: { cursors: trail } });
  }

  return {
    values: values as ValuesOf<Fields>,
    change,
    isFiltered: filterNames.some((name) => values[name] !== fields[name]?.parse(undefined)),
    clearFilters: () => change(Object.fromEntries(filterNames.map((name) => [name, undefined]))),
    page: cursors.length + 1,
    cursor: cursors.at(-1),
    toNext: (cursor) => turnTo([...cursors, cursor]),
    toPrevious: () => turnTo(cursors.slice(0, -1)),
  };
}

function read(schema: FieldSchema, text: string | null): unknown {
  const result = schema.safeParse(text || undefined);
  return result.success ? result.data : schema.parse(undefined);
}

function cursorsIn(state: unknown): string[] {
  const cursors = (state as { cursors?: unknown } | null)?.cursors;
  return Array.isArray(cursors) ? cursors.filter((cursor) => typeof cursor === 'string') : [];
}
