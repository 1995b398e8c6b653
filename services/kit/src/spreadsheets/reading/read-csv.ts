import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { CsvError, type Info, type Options, parse } from 'csv-parse';
import { decodeText, looksBinary } from './decode-text.ts';
import type { Headings } from './headings.ts';
import { putCell, type Sheet, type SheetRow } from './sheet.ts';
import { UnreadableFile, unreadable } from './unreadable.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const CHUNK_BYTES = 64 * 1024;

/** Rows of nothing but separators, between the others. */
const MAX_BLANK_ROWS = 50_000;

const LENIENT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
  trim: true,
  info: true,
};

/** Stops once it has more than `maxRows`. */
export async function readCsv(file: Buffer, headings: Headings<string>, maxRows: number): Promise<Sheet> {
  const whole = withoutCodeFence(decodeText(file));
  // Excel obeys such a line, and gives it no row number.
  const [hint = '', named] = /^"?sep=(.)"?[,;\t]*(?:\r\n?|\n)/i.exec(whole) ?? [];
  const text = Buffer.from(withoutBlankEnd(whole.slice(hint.length)));
  if (text.length === 0) throw unreadable.empty();

  const delimiter = named ?? (await delimiterOf(text, headings));
  if (!delimiter) throw looksBinary(whole) ? unreadable.notText() : headings.missing();

  const rows: SheetRow[] = [];
  for await (const row of rowsOf(text, delimiter)) {
    if (row.cells.size > 0) rows.push(row);
    if (rows.length > maxRows) break;
  }
  return { name: '', rows };
}

/** A table that was copied out of a chat or a wiki. */
function withoutCodeFence(text: string): string {
  return text.startsWith('```')
    ? text
        .trimEnd()
        .replace(/^```\w*/, '')
        .replace(/```$/, '')
    : text;
}

/** Excel saves every row that was ever formatted, which can be a million. */
function withoutBlankEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ',;\t\r\n '.includes(text.charAt(end - 1))) end--;
  const restOfLine = /^[^\r\n]*/.exec(text.slice(end))?.[0] ?? '';
  return end === 0 ? '' : text.slice(0, end) + restOfLine;
}

/** The one under which the headings make most sense. Counting separators would be misled by titles and decimals. */
async function delimiterOf(text: Buffer, headings: Headings<string>): Promise<string | undefined> {
  const candidates = [];
  for (const delimiter of DELIMITERS) {
    const found = headings.findIn(await firstRowsOf(text, delimiter));
    if (!found) continue;
    const isUnused = !text.includes(delimiter);
    candidates.push({ delimiter, known: found.known, width: found.row.width ?? 0, isUnused });
  }
  // A single column has no separator, so a comma in it is part of a value.
  candidates.sort(
    (a, b) => b.known - a.known || b.width - a.width || Number(b.isUnused) - Number(a.isUnused),
  );
  return candidates[0]?.delimiter;
}

async function firstRowsOf(text: Buffer, delimiter: string): Promise<SheetRow[]> {
  const rows: SheetRow[] = [];
  try {
    for await (const row of rowsOf(text.subarray(0, CHUNK_BYTES), delimiter)) {
      if (row.cells.size > 0) rows.push(row);
    }
  } catch (error) {
    // The cut or a wrong guess may be the cause. A real fault shows when the whole is read.
    if (!(error instanceof UnreadableFile)) throw error;
  }
  return rows;
}

async function* rowsOf(text: Buffer, delimiter: string): AsyncGenerator<SheetRow> {
  const parser = Readable.from(chunksOf(text)).pipe(parse({ ...LENIENT, delimiter }));
  let blankRows = 0;
  try {
    for await (const { record, info } of parser as AsyncIterable<{ record: string[]; info: Info }>) {
      const number = info.records + info.empty_lines;
      const row: SheetRow = { number, cells: new Map(), width: record.length };
      record.forEach((value, column) => putCell(row, column, withoutTextGuard(value)));
      if (row.cells.size === 0 && ++blankRows > MAX_BLANK_ROWS) throw unreadable.tooManyRows(MAX_BLANK_ROWS);
      yield row;
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unreadable.badQuotes(parser.info.records + parser.info.empty_lines + 1);
  }
}

/** Lets the service do its other work in between. */
async function* chunksOf(text: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < text.length; start += CHUNK_BYTES) {
    yield text.subarray(start, start + CHUNK_BYTES);
    await setImmediate();
  }
}

/** `'-18` and `="007"` are how programs, this one included, keep Excel from calculating with text. */
function withoutTextGuard(value: string): string {
  return value.replace(/^'(?=[=+\-@])/, '').replace(/^="([^"]*)"$/, '$1');
}
