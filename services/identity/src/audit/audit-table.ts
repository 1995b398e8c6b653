import type { AuditEntry } from '@valvur/contracts';
import type { Cell, Table } from '@valvur/kit/spreadsheets';

/** Headed by the API's field names, with times exactly as they were hashed. */
const COLUMNS: Record<string, (entry: AuditEntry) => Cell> = {
  number: ({ number }) => number,
  time: ({ time }) => time,
  type: ({ type }) => type,
  'actor.type': ({ actor }) => actor.type,
  'actor.id': ({ actor }) => actor.id,
  'actor.label': ({ actor }) => actor.label,
  targetId: ({ targetId }) => targetId,
  targetLabel: ({ targetLabel }) => targetLabel,
  data: ({ data }) => JSON.stringify(data),
  hash: ({ hash }) => hash,
};

export function auditTable(pages: AsyncIterable<AuditEntry[]>): Table {
  async function* batches(): AsyncGenerator<Cell[][]> {
    for await (const entries of pages) {
      yield entries.map((entry) => Object.values(COLUMNS).map((cellOf) => cellOf(entry)));
    }
  }
  const columns = Object.keys(COLUMNS).map((heading) => ({ heading }));
  return { title: 'Audit', columns, batches: batches(), language: 'en' };
}
