export type { Content, TableCell } from 'pdfmake/interfaces.js';
export { PDF_COLOURS, pdfDownload, type PdfDocument, ruledTable, writePdf } from './write-pdf.ts';
