import type { Language } from '@valvur/contracts';
import { DomainError } from '../../errors/domain-error.ts';
import type { SpreadsheetFormat } from '../writing/table.ts';
import { columnLetters } from '../xlsx-notation.ts';
import { type ColumnNames, type HeadingRow, Headings, MAX_TITLE_ROWS } from './headings.ts';
import { readCsv } from './read-csv.ts';
import { readXlsx } from './read-xlsx.ts';
import type { CellValue, Sheet, SheetRow } from './sheet.ts';
import { UnreadableFile, unreadable } from './unreadable.ts';

export interface TableShape<Key extends string> {
  columns: Record<Key, ColumnNames>;
  /** The column by which the row of headings is recognised. */
  required: NoInfer<Key>;
  maxRows: number;
}

export interface TableRow<Key extends string> {
  /** As a spreadsheet program numbers it. */
  number: number;
  /** Those that are not empty. */
  cells: Partial<Record<Key, CellValue>>;
  /** A CSV row with values past the last heading, whose cells have probably slipped. */
  overflows: boolean;
}

export interface TableRead<Key extends string> {
  format: SpreadsheetFormat;
  /** As the file spells them. */
  headings: Partial<Record<Key, string>>;
  /** By heading, or by letter where there are values but no heading. */
  ignoredColumns: string[];
  rows: TableRow<Key>[];
}

const ZIP_SIGNATURE = '504b0304';
const COMPOUND_FILE_SIGNATURE = 'd0cf11e0';

/** Reads a CSV or XLSX file as people save it, or refuses it with the cause, in their language. */
export async function readTable<Key extends string>(
  file: Uint8Array,
  shape: TableShape<Key>,
  language: Language,
): Promise<TableRead<Key>> {
  try {
    return await read(Buffer.from(file.buffer, file.byteOffset, file.byteLength), shape);
  } catch (error) {
    throw error instanceof UnreadableFile
      ? new DomainError('unreadable_file', error.reason[language])
      : error;
  }
}

async function read<Key extends string>(file: Buffer, shape: TableShape<Key>): Promise<TableRead<Key>> {
  const signature = file.toString('hex', 0, 4);
  if (signature === COMPOUND_FILE_SIGNATURE) throw unreadable.oldWorkbook();
  const format = signature === ZIP_SIGNATURE ? 'xlsx' : 'csv';

  const headings = new Headings(shape.columns, shape.required);
  const enough = MAX_TITLE_ROWS + 1 + shape.maxRows;
  const sheets = format === 'xlsx' ? await readXlsx(file, enough) : [await readCsv(file, headings, enough)];
  if (sheets.every(({ rows }) => rows.length === 0)) throw unreadable.empty();

  const found = findTable(sheets, headings);
  if (!found) throw headings.missing();
  if (found.body.length === 0) throw unreadable.noRows();
  if (found.body.length > shape.maxRows) throw unreadable.tooManyRows(shape.maxRows);
  return { format, ...byColumn(found.row, found.body, headings) };
}

interface FoundTable extends HeadingRow {
  sheet: string;
  body: SheetRow[];
}

/** A workbook may have other sheets, of notes or of lists to choose from. */
function findTable(sheets: Sheet[], headings: Headings<string>): FoundTable | undefined {
  const tables = sheets.flatMap(({ name, rows }): FoundTable[] => {
    const found = headings.findIn(rows);
    return found ? [{ ...found, sheet: name, body: rows.slice(rows.indexOf(found.row) + 1) }] : [];
  });
  const [best, next] = tables.filter(({ body }) => body.length > 0).sort((a, b) => b.known - a.known);
  if (best && next?.known === best.known) throw unreadable.severalSheets(best.sheet, next.sheet);
  return best ?? tables[0];
}

function byColumn<Key extends string>(
  top: SheetRow,
  body: SheetRow[],
  known: Headings<Key>,
): Omit<TableRead<Key>, 'format'> {
  const keys = new Map<number, Key>();
  const headings: Partial<Record<Key, string>> = {};
  const ignored = new Set<string>();
  for (const [column, cell] of top.cells) {
    const key = known.keyOf(cell);
    const earlier = key && headings[key];
    if (earlier) throw unreadable.repeatedColumn(earlier, String(cell));
    if (key) {
      keys.set(column, key);
      headings[key] = String(cell);
    } else {
      ignored.add(String(cell));
    }
  }

  function toTableRow({ number, cells }: SheetRow): TableRow<Key> {
    const row: TableRow<Key> = { number, cells: {}, overflows: false };
    for (const [column, value] of cells) {
      const key = keys.get(column);
      if (key) row.cells[key] = value;
      else if (column >= (top.width ?? Infinity)) row.overflows = true;
      else if (!top.cells.has(column)) ignored.add(columnLetters(column));
    }
    return row;
  }

  // Files that were joined have their headings again further down.
  const repeatsHeadings = ({ cells }: SheetRow): boolean =>
    [...top.cells].every(([column, heading]) => cells.get(column) === heading);

  const rows = body.filter((row) => !repeatsHeadings(row)).map(toTableRow);
  return { headings, ignoredColumns: [...ignored], rows };
}
