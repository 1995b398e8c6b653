import {
  type CellFormat,
  type CellFormatter,
  cellFormatter,
  type FiguresBlock,
  type ReportBlock,
  type ReportDocument,
  type TableBlock,
} from '@valvur/contracts';
import { type Content, PDF_COLOURS, ruledTable, writePdf } from '@valvur/kit/pdf';
import { WORDS } from '../sections/words.ts';
import { chartOf } from './charts.ts';
import { daysOf } from './period-words.ts';

/** About eighty pages, and a few seconds of setting. */
const MAX_ROWS = 4_000;
const FIGURES_IN_ROW = 6;

/** The columns whose cells may take several lines. */
const WORDY = new Set(['sensor', 'gateway', 'site', 'rule', 'state', 'remark', 'acknowledgedBy', 'notes']);

interface Setting {
  document: ReportDocument;
  format: CellFormatter;
  rowsPerTable: number;
}

export function reportPdf(document: ReportDocument): Promise<Buffer> {
  const { title, subtitle, language, timeZone, sections, notes } = document;
  const setting = { document, format: cellFormatter(document), rowsPerTable: rowsPerTableOf(document) };
  const timeOf = (instant: string): string => setting.format(Date.parse(instant), { type: 'time' });
  const facts = [
    `${WORDS.period[language]}: ${timeOf(document.from)} – ${timeOf(document.to)}`,
    `${WORDS.timeZone[language]}: ${timeZone}`,
    `${WORDS.madeAt[language]}: ${timeOf(document.madeAt)}`,
  ];
  const hasPagePerSection = sections.some(({ blocks }) => blocks.length > 3);

  return writePdf({
    title,
    language,
    footnote: `${title} · ${daysOf(document)}`,
    madeAt: new Date(document.madeAt),
    fontSize: 8.5,
    content: [
      { text: subtitle, color: PDF_COLOURS.brand, bold: true, fontSize: 10 },
      { text: title, bold: true, fontSize: 20, margin: [0, 2, 0, 4] },
      { text: facts.join('   ·   '), color: PDF_COLOURS.quiet, margin: [0, 0, 0, 8] },
      ...sections.flatMap(({ heading, blocks }, index): Content[] => [
        heading ? sectionHeadingOf(heading, hasPagePerSection && index > 0) : [],
        ...blocks.flatMap((block) => blockOf(block, heading, setting)),
      ]),
      headingOf(WORDS.method[language]),
      ...notes.map((note): Content => ({ text: note, color: PDF_COLOURS.quiet, margin: [0, 0, 0, 4] })),
    ],
  });
}

/** The most that each table may have, for all of them to fit. */
function rowsPerTableOf({ sections }: ReportDocument): number {
  const lengths = sections
    .flatMap(({ blocks }) =>
      blocks.flatMap((block) => (block.type === 'table' && !block.behindChart ? block.rows.length : [])),
    )
    .toSorted((one, other) => one - other);
  let room = MAX_ROWS;
  for (const [index, length] of lengths.entries()) {
    const share = Math.floor(room / (lengths.length - index));
    if (length > share) return share;
    room -= length;
  }
  return MAX_ROWS;
}

function sectionHeadingOf(text: string, startsPage: boolean): Content {
  return {
    text,
    bold: true,
    fontSize: 14,
    margin: [0, 8, 0, 6],
    headlineLevel: 1,
    pageBreak: startsPage ? 'before' : undefined,
  };
}

function headingOf(text: string): Content {
  return { text, bold: true, fontSize: 10.5, margin: [0, 8, 0, 3], headlineLevel: 1 };
}

function blockOf(block: ReportBlock, sectionHeading: string, setting: Setting): Content[] {
  if (block.type === 'figures') return figuresOf(block, setting.format);
  if (block.type === 'table')
    return block.behindChart ? [] : [headingOf(block.title), ...tableOf(block, setting)];
  const heading = block.title === sectionHeading ? [] : headingOf(block.title);
  return [{ stack: [heading, ...chartOf(block, setting.document, setting.format)], unbreakable: true }];
}

function figuresOf({ figures }: FiguresBlock, format: CellFormatter): Content[] {
  const cells = figures.map((figure) => ({
    width: `${100 / FIGURES_IN_ROW}%`,
    stack: [
      { text: format(figure.value, figure.format), bold: true, fontSize: 11, margin: [0, 0, 8, 0] },
      { text: figure.heading, color: PDF_COLOURS.quiet, margin: [0, 0, 8, 0] },
    ] satisfies Content[],
  }));
  return Array.from({ length: Math.ceil(cells.length / FIGURES_IN_ROW) }, (_, row) => ({
    columns: cells.slice(row * FIGURES_IN_ROW, (row + 1) * FIGURES_IN_ROW),
    margin: [0, 2, 0, 8],
  }));
}

function tableOf(
  { columns, rows, whenEmpty }: TableBlock,
  { document, format, rowsPerTable }: Setting,
): Content[] {
  if (rows.length === 0) return [{ text: whenEmpty, color: PDF_COLOURS.quiet, margin: [0, 0, 0, 4] }];
  const alignments = columns.map(({ format: { type } }) =>
    ['text', 'time', 'calendar'].includes(type) ? 'left' : 'right',
  );
  // Words take what the rest leave. With none, the columns spread evenly.
  const hasWords = columns.some(({ id }) => WORDY.has(id));
  // Three times on one line each would push the words off the page, so the clock goes under the date.
  const isCrowded = columns.filter((column) => column.format.type === 'time').length > 2;
  const stacked = (text: string, { type }: CellFormat): string =>
    isCrowded && type === 'time' ? text.replace(/ (?=\d\d:\d\d)/, '\n') : text;
  const table = ruledTable(
    columns.map(({ id }) => (!hasWords || WORDY.has(id) ? '*' : 'auto')),
    columns.map(({ heading }, index) => ({
      text: heading,
      color: PDF_COLOURS.quiet,
      alignment: alignments[index],
    })),
    rows.slice(0, rowsPerTable).map((row) =>
      columns.map((column, index) => ({
        text: stacked(format(row[index] ?? null, column.format), column.format),
        alignment: alignments[index],
        noWrap: !WORDY.has(column.id),
      })),
    ),
  );
  const leftOut = rows.length - rowsPerTable;
  return leftOut > 0
    ? [table, { text: `${WORDS.rowsLeftOut[document.language]} ${leftOut}`, bold: true }]
    : [table];
}
