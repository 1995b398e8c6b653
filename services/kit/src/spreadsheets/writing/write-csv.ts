import type { Language } from '@valvur/contracts';
import { type Options, stringify } from 'csv-stringify/sync';
import type { Cell, Table } from './table.ts';
import { wallClockIn } from './wall-clock.ts';

interface Conventions {
  delimiter: string;
  decimalMark: string;
  /** From `2026-12-31`. */
  date: (iso: string) => string;
}

/** Excel splits by its own locale's separator. A `sep=` line would make it ignore the byte order mark. */
const CONVENTIONS: Record<Language, Conventions> = {
  en: { delimiter: ',', decimalMark: '.', date: (iso) => iso },
  tr: { delimiter: ';', decimalMark: ',', date: (iso) => iso.split('-').reverse().join('.') },
};

const FORMULA_START = /^(?:\s*[=+\-@＝＋－＠]|[\t\r])/;

/** Also the other language's separator, though not a decimal comma. */
const NEEDS_QUOTES = /[\r\n\t;]|,\D/;

export async function* writeCsv(tables: Table[]): AsyncGenerator<string> {
  for (const [index, table] of tables.entries()) yield* writeTable(table, index === 0);
}

/** A later one comes after an empty line and its title. */
async function* writeTable(
  { title, columns, batches, language, timeZone }: Table,
  isFirst: boolean,
): AsyncGenerator<string> {
  const { delimiter, decimalMark, date } = CONVENTIONS[language];
  const options: Options = { delimiter, record_delimiter: 'windows', quoted_match: NEEDS_QUOTES };
  const wallClock = wallClockIn(timeZone);

  function textOf(cell: Cell): string {
    if (cell === null) return '';
    if (typeof cell === 'string') return FORMULA_START.test(cell) ? `'${cell}` : cell;
    if (typeof cell === 'number') return String(cell).replace('.', decimalMark);
    const iso = new Date(wallClock(cell)).toISOString();
    return `${date(iso.slice(0, 10))} ${iso.slice(11, 19)}`;
  }

  if (!isFirst) yield `\r\n${stringify([[textOf(title)]], options)}`;
  yield stringify([columns.map(({ heading }) => textOf(heading))], { ...options, bom: isFirst });
  for await (const rows of batches) {
    const texts = rows.map((row) => row.map(textOf));
    yield stringify(texts, options);
  }
}
