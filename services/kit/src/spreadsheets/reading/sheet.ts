import { unreadable } from './unreadable.ts';

/** Only a workbook has numbers; in CSV everything is text. */
export type CellValue = string | number;

/** A row that is not empty. */
export interface SheetRow {
  /** As a spreadsheet program numbers it. */
  number: number;
  /** The cells that are not empty, by column from 0. */
  cells: Map<number, CellValue>;
  /** How many cells a CSV row has, empty ones included. */
  width?: number;
}

export interface Sheet {
  name: string;
  rows: SheetRow[];
}

const MAX_VALUES_IN_ROW = 256;

/** Excel's own limit. */
const MAX_CELL_LENGTH = 32_767;

/** Puts a value into a row, unless it is blank. Text that looks the same becomes the same. */
export function putCell({ number, cells }: SheetRow, column: number, value: CellValue): void {
  if (typeof value === 'string' && value.length > MAX_CELL_LENGTH) {
    throw unreadable.cellTooLong(number, MAX_CELL_LENGTH);
  }
  const tidied = typeof value === 'string' && value !== '' ? tidy(value) : value;
  if (tidied !== '') cells.set(column, tidied);
  if (cells.size > MAX_VALUES_IN_ROW) throw unreadable.tooManyColumns(number, MAX_VALUES_IN_ROW);
}

function tidy(text: string): string {
  return text
    .normalize('NFC')
    .replaceAll(/[\u200B\uFEFF]/g, '')
    .replaceAll(/[\u00A0\u202F]/g, ' ')
    .replaceAll(/\r\n?/g, '\n')
    .trim();
}
