import { placeOf, timeOfSerial } from '../xlsx-notation.ts';
import { CellContent } from './cell-content.ts';
import { type CellValue, putCell, type Sheet, type SheetRow } from './sheet.ts';
import { UnreadableFile, unreadable } from './unreadable.ts';
import { type Attributes, WorkbookArchive } from './workbook-archive.ts';
import { readIndex, type WorkbookIndex } from './workbook-index.ts';

const DAYS_FROM_1900_TO_1904 = 1462;

/**
 * The visible sheets, each until it has more than `maxRows`. Only filled cells are kept: the workbook
 * libraries build the whole grid, so one value in its far corner would take all memory.
 */
export async function readXlsx(file: Buffer, maxRows: number): Promise<Sheet[]> {
  try {
    const archive = await WorkbookArchive.open(file);
    const index = await readIndex(archive);
    const sheets: Sheet[] = [];
    for (const { name, path } of index.visibleSheets) {
      sheets.push({ name, rows: await readRows(archive, path, index, maxRows) });
    }
    return sheets;
  } catch (error) {
    throw error instanceof UnreadableFile ? error : unreadable.damagedWorkbook();
  }
}

async function readRows(
  archive: WorkbookArchive,
  path: string,
  index: WorkbookIndex,
  maxRows: number,
): Promise<SheetRow[]> {
  const rows = new Map<number, SheetRow>();
  const content = new CellContent();
  let row: SheetRow = { number: 0, cells: new Map() };
  let column = -1;
  let cell: Attributes = {};
  let hasFormula = false;

  await archive.visit(path, {
    open(tag, attributes) {
      content.open(tag);
      // A row or a cell without a reference follows the last.
      if (tag === 'row') {
        row = { number: Number(attributes.r) || row.number + 1, cells: new Map() };
        column = -1;
      } else if (tag === 'c') {
        column = placeOf(attributes.r ?? '')?.column ?? column + 1;
        cell = attributes;
        hasFormula = false;
      } else if (tag === 'f') {
        hasFormula = true;
      } else if (tag === 'mergeCell') {
        fillDown(rows, attributes.ref ?? '');
      }
    },
    text: (text) => content.text(text),
    close(tag) {
      content.close(tag);
      if (tag === 'c') putCell(row, column, valueOf(content.take(), cell, hasFormula, index));
      if (tag === 'row' && row.cells.size > 0) rows.set(row.number, row);
    },
    isDone: () => rows.size > maxRows,
  });
  return [...rows.values()];
}

function valueOf(content: string, cell: Attributes, hasFormula: boolean, index: WorkbookIndex): CellValue {
  const { t: type = 'n', s: style = '0' } = cell;
  // A formula that was never calculated must not pass for an empty cell.
  if (content === '') return hasFormula && type !== 'str' ? '#N/A' : '';
  if (type === 's') {
    const shared = index.sharedStrings[Number(content)];
    if (shared === undefined) throw unreadable.damagedWorkbook();
    return shared;
  }
  if (type === 'b') return content === '1' ? 'TRUE' : 'FALSE';
  if (type !== 'n' || !Number.isFinite(Number(content))) return content;

  // Excel shows 15 digits, and stores 0.1 + 0.2 with more.
  const number = Number(Number(content).toPrecision(15));
  return index.timeStyles[Number(style)] ? timeText(number, index) : number;
}

/** `00:05:00` for a duration or a time of day; otherwise a date, with its time if it has one. */
function timeText(serial: number, { countsFrom1904 }: WorkbookIndex): string {
  const time = new Date(timeOfSerial(serial + (countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0)));
  if (Number.isNaN(time.getTime())) return '#NUM!';
  const [date = '', clock = ''] = time.toISOString().split(/[T.]/);
  if (serial < 1) return clock;
  return clock === '00:00:00' ? date : `${date} ${clock}`;
}

/** A cell that is merged over several rows speaks for each of them. */
function fillDown(rows: Map<number, SheetRow>, range: string): void {
  const [first, last] = range.split(':').map(placeOf);
  const value = first && rows.get(first.row)?.cells.get(first.column);
  if (!first || !last || value === undefined) return;
  for (let number = first.row + 1; number <= last.row; number++) {
    const row = rows.get(number);
    if (!row || row.cells.has(first.column)) return;
    putCell(row, first.column, value);
  }
}
