// In tests Node runs this file as it is, so nothing that it imports may use decorators or parameter properties.
import { buffer } from 'node:stream/consumers';
import { parentPort } from 'node:worker_threads';
import type { ReportDocument, ReportFormat } from '@valvur/contracts';
import { writeSpreadsheet } from '@valvur/kit/spreadsheets/writing';
import { reportPdf } from './report-pdf.ts';
import { reportTables } from './report-tables.ts';

function fileOf(document: ReportDocument, format: ReportFormat): Promise<Buffer> {
  if (format === 'pdf') return reportPdf(document);
  return buffer(writeSpreadsheet('report', format, ...reportTables(document)).content);
}

// A failure goes unhandled, which ends the thread and reaches whoever waits for it.
parentPort?.on('message', ({ document, format }: { document: ReportDocument; format: ReportFormat }) => {
  void fileOf(document, format).then((file) => parentPort?.postMessage(file, []));
});
