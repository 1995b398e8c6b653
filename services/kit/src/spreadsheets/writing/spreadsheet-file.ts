import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import { XLSX_MEDIA_TYPE } from '@valvur/contracts';
import type { SpreadsheetFormat, Table } from './table.ts';
import { writeCsv } from './write-csv.ts';
import { writeXlsx } from './write-xlsx.ts';

export interface SpreadsheetFile {
  fileName: string;
  mediaType: string;
  /** Made as it is read. Destroying it ends the table's `batches`. */
  content: Readable;
}

const FORMATS = {
  csv: { mediaType: 'text/csv; charset=utf-8', write: writeCsv },
  xlsx: { mediaType: XLSX_MEDIA_TYPE, write: writeXlsx },
};

/** `name` goes into a header, so it is ours and plain ASCII, never a user's text. Several tables are a sheet each, or follow each other in CSV. */
export function writeSpreadsheet(
  name: string,
  format: SpreadsheetFormat,
  ...tables: [Table, ...Table[]]
): SpreadsheetFile {
  const { mediaType, write } = FORMATS[format];
  return {
    fileName: `${name}.${format}`,
    mediaType,
    content: Readable.from(write(tables), { objectMode: false }),
  };
}

/** What the controller of a route with `download` returns. */
export function spreadsheetDownload(name: string, format: SpreadsheetFormat, table: Table): StreamableFile {
  const { fileName, mediaType, content } = writeSpreadsheet(name, format, table);
  return new StreamableFile(content, { type: mediaType, disposition: `attachment; filename="${fileName}"` });
}
