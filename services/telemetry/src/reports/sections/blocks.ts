import {
  type CellFormat,
  type FiguresBlock,
  type Language,
  type LineBlock,
  readingKind,
  type ReportCell,
  type ReportSection,
  type TableBlock,
} from '@valvur/contracts';
import { bucketSecondsFor } from '../../history/resolution.ts';
import { evenBucketsOf } from '../figures/calendar.ts';
import { lengthOf, type Span } from '../figures/span.ts';
import { BucketTally } from '../figures/statistics.ts';
import { type Note, type Word, WORDS } from './words.ts';

/** About one for each dot of a printed chart's width. */
const LINE_POINTS = 500;

export const TEXT: CellFormat = { type: 'text' };
export const PERCENT: CellFormat = { type: 'percent' };
export const DURATION: CellFormat = { type: 'duration' };
export const TIME: CellFormat = { type: 'time' };
export const CALENDAR: CellFormat = { type: 'calendar' };
export const COUNT: CellFormat = { type: 'number', decimals: 0, unit: '' };

export interface ReportBody {
  sections: ReportSection[];
  notes: Note[];
}

export type ColumnOf<Row> = [word: Word, format: CellFormat, cellOf: (row: Row) => ReportCell];

export type Figure = [word: Word, format: CellFormat, value: ReportCell];

export function formatOf(kind: string): CellFormat {
  const { precision, unit } = readingKind(kind);
  return { type: 'number', decimals: precision, unit };
}

/** A number that a user chose, with all its decimals. */
export function exactly(value: number, unit: string, { language }: { language: Language }): string {
  return `${value.toLocaleString(language, { maximumFractionDigits: 10 })} ${unit}`.trimEnd();
}

export function seconds(ms: number): number {
  return ms / 1000;
}

export function tableOf<Row>(
  language: Language,
  id: Word,
  rows: readonly Row[],
  columns: ColumnOf<Row>[],
  { whenEmpty = 'nothing', behindChart = false }: { whenEmpty?: Word; behindChart?: boolean } = {},
): TableBlock {
  return {
    type: 'table',
    id,
    title: WORDS[id][language],
    columns: columns.map(([word, format]) => ({ id: word, heading: WORDS[word][language], format })),
    rows: rows.map((row) => columns.map(([, , cellOf]) => cellOf(row))),
    whenEmpty: WORDS[whenEmpty][language],
    behindChart,
  };
}

export function figuresOf(language: Language, figures: Figure[]): FiguresBlock {
  return {
    type: 'figures',
    id: 'summary',
    title: WORDS.summary[language],
    figures: figures.map(([id, format, value]) => ({ id, heading: WORDS[id][language], format, value })),
  };
}

export function lineTallyOf(period: Span): BucketTally {
  return new BucketTally(
    evenBucketsOf(period, 1000 * bucketSecondsFor(lengthOf(period) / 1000, LINE_POINTS)),
  );
}

export function pointsOf({ buckets }: BucketTally): LineBlock['series'][number]['points'] {
  return buckets.map(({ from, mean, min, max }) => ({ at: from, mean, min, max }));
}
