import { once } from 'node:events';
import { PassThrough, type Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { Table } from './table.ts';
import { wallClockIn } from './wall-clock.ts';
import { rowXml, SHEET_END, sheetPath, sheetStart, workbookParts } from './xlsx-parts.ts';

/** Excel's limit, headings included. */
const MAX_SHEET_ROWS = 1_048_576;

/** The XML is so repetitive that working harder gains little. */
const COMPRESSION = { compressionLevel: 3 };

/** The XML is our own because the workbook libraries either hold every row or ignore back-pressure. */
export async function* writeXlsx(tables: Table[], rowsPerSheet = MAX_SHEET_ROWS): AsyncGenerator<Buffer> {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const reading = new AbortController();
  const fail = (error: Error): void => void output.destroy(error);
  zip.on('error', fail);
  fill(zip, tables, rowsPerSheet, reading.signal).catch(fail);
  try {
    yield* output;
  } finally {
    reading.abort();
  }
}

async function fill(zip: ZipFile, tables: Table[], rowsPerSheet: number, signal: AbortSignal): Promise<void> {
  const titles: string[] = [];
  const addSheet = (title: string): PassThrough => {
    const xml = new PassThrough();
    zip.addReadStream(xml, sheetPath(titles.push(title)), COMPRESSION);
    return xml;
  };
  for (const table of tables) await writeTable(table, addSheet, rowsPerSheet, signal);

  // Last, since only now are the sheets known.
  for (const [path, xml] of workbookParts(titles)) zip.addBuffer(Buffer.from(xml), path);
  zip.end();
}

async function writeTable(
  table: Table,
  addSheet: (title: string) => PassThrough,
  rowsPerSheet: number,
  signal: AbortSignal,
): Promise<void> {
  const wallClock = wallClockIn(table.timeZone);

  function startSheet(): { xml: PassThrough; rows: number } {
    const xml = addSheet(table.title);
    xml.write(sheetStart(table.columns));
    return { xml, rows: 1 };
  }

  let sheet = startSheet();
  for await (const rows of table.batches) {
    let written = '';
    for (const row of rows) {
      if (sheet.rows === rowsPerSheet) {
        sheet.xml.end(written + SHEET_END);
        written = '';
        sheet = startSheet();
      }
      written += rowXml(++sheet.rows, row, wallClock);
    }
    if (!sheet.xml.write(written)) await once(sheet.xml, 'drain', { signal });
    signal.throwIfAborted();
  }
  sheet.xml.end(SHEET_END);
}
