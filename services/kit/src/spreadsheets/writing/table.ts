import type { Language } from '@valvur/contracts';

export type SpreadsheetFormat = 'csv' | 'xlsx';

export type Cell = string | number | Date | null;

export interface Column {
  heading: string;
  /** In characters. */
  width?: number;
}

export interface Table {
  /** A workbook's sheets are named by it: up to 25 characters, and none of `[]:*?/\`. */
  title: string;
  columns: readonly Column[];
  /** Batches of rows. The next is asked for only when the reader has taken the last. */
  batches: AsyncIterable<Cell[][]> | Iterable<Cell[][]>;
  /** Whose Excel a CSV file is for. */
  language: Language;
  /** In which its times are shown; UTC unless given. */
  timeZone?: string;
}
