import { StreamableFile } from '@nestjs/common';
import type { Language } from '@valvur/contracts';
import type { Content, Size, TableCell, TDocumentDefinitions } from 'pdfmake/interfaces.js';
import { dispositionOf } from '../http/disposition.ts';
import { withEmojiFont } from './emoji.ts';
import { loadPdfMake } from './load-pdfmake.ts';

export const PDF_COLOURS = {
  text: '#1b2128',
  quiet: '#59636e',
  rule: '#d5dae1',
  brand: '#2f54d4',
  alarm: '#c4251c',
} as const;

export interface PdfDocument extends Pick<TDocumentDefinitions, 'content' | 'pageSize' | 'pageMargins'> {
  title: string;
  language: Language;
  /** Stands at the foot of each page, opposite its number. */
  footnote: string;
  /** Given, so that the same document gives the same bytes. */
  madeAt: Date;
  fontSize?: number;
}

const MARGIN = 44;

/** A4 unless told otherwise, in embedded fonts that have the Turkish and Estonian letters, and emoji. */
export async function writePdf(document: PdfDocument): Promise<Buffer> {
  const { title, language, footnote, madeAt, fontSize = 9.5, content, ...layout } = document;
  const pdfMake = await loadPdfMake();
  const pdf = pdfMake.createPdf({
    pageSize: 'A4',
    pageMargins: [MARGIN, MARGIN, MARGIN, MARGIN + 12],
    ...layout,
    content: withEmojiFont(content),
    language,
    info: { title, creator: 'Valvur', producer: 'Valvur', creationDate: madeAt },
    defaultStyle: { fontSize, color: PDF_COLOURS.text, lineHeight: 1.15 },
    // A heading is not left alone at the foot of a page.
    pageBreakBefore: ({ headlineLevel, startPosition }) =>
      Boolean(headlineLevel) && startPosition.verticalRatio > 0.9,
    footer: (page, pages) => ({
      columns: [withEmojiFont(footnote), { text: `${page} / ${pages}`, alignment: 'right', width: 60 }],
      margin: [MARGIN, 20, MARGIN, 0],
      fontSize: 8,
      color: PDF_COLOURS.quiet,
    }),
  });
  return pdf.getBuffer();
}

/** Hairlines between rows, and its heading again on each page. */
export function ruledTable(widths: Size[], heading: TableCell[], rows: TableCell[][]): Content {
  return {
    table: { headerRows: 1, dontBreakRows: true, widths, body: [heading, ...rows] },
    layout: {
      hLineWidth: (line) => (line === 0 ? 0 : 0.5),
      hLineColor: (line) => (line === 1 ? PDF_COLOURS.quiet : PDF_COLOURS.rule),
      vLineWidth: () => 0,
      paddingLeft: (column) => (column === 0 ? 0 : 6),
      paddingRight: (column) => (column === widths.length - 1 ? 0 : 6),
      paddingTop: () => 3.5,
      paddingBottom: () => 2.5,
    },
    margin: [0, 4, 0, 12],
  };
}

/** What the controller of a route that answers with a PDF returns. */
export function pdfDownload(name: string, pdf: Uint8Array): StreamableFile {
  return new StreamableFile(pdf, { type: 'application/pdf', disposition: dispositionOf(`${name}.pdf`) });
}
