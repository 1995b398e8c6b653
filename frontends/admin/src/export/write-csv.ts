import type { Language } from '@valvur/contracts';
import { stringify } from 'csv-stringify/browser/esm/sync';
import type { SheetCell } from './sheet.ts';

interface Conventions {
  delimiter: string;
  decimalMark: string;
  /** From `2026-12-31`. */
  date: (iso: string) => string;
}

/** As the services' exports have them: Excel splits by its own locale's separator. */
const CONVENTIONS: Record<Language, Conventions> = {
  en: { delimiter: ',', decimalMark: '.', date: (iso) => iso },
  tr: { delimiter: ';', decimalMark: ',', date: (iso) => iso.split('-').reverse().join('.') },
};

const FORMULA_START = /^(?:\s*[=+\-@＝＋－＠]|[\t\r])/;

/** Also the other language's separator, though not a decimal comma. */
const NEEDS_QUOTES = /[\r\n\t;]|,\D/;

export function writeCsv(rows: SheetCell[][], language: Language, timeZone: string): string {
  const { delimiter, decimalMark, date } = CONVENTIONS[language];
  // Swedish writes `2026-12-31 23:59:59`.
  const wallClock = new Intl.DateTimeFormat('sv-SE', { dateStyle: 'short', timeStyle: 'medium', timeZone });

  function textOf(cell: SheetCell): string {
    if (cell === null) return '';
    if (typeof cell === 'string') return FORMULA_START.test(cell) ? `'${cell}` : cell;
    if (typeof cell === 'number') return String(cell).replace('.', decimalMark);
    if ('day' in cell) return date(cell.day);
    const time = wallClock.format(cell);
    return `${date(time.slice(0, 10))} ${time.slice(-8)}`;
  }

  const texts = rows.map((row) => row.map(textOf));
  return stringify(texts, { delimiter, bom: true, record_delimiter: 'windows', quoted_match: NEEDS_QUOTES });
}
