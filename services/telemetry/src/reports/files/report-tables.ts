import type {
  CellFormat,
  Language,
  ReportBlock,
  ReportCell,
  ReportDocument,
  TableBlock,
} from '@valvur/contracts';
import type { Cell, Table } from '@valvur/kit/spreadsheets';
import { WORDS } from '../sections/words.ts';

const TEXT_WIDTH = 32;
const VALUE_WIDTH = 20;

type Grid = Pick<TableBlock, 'title' | 'columns' | 'rows'>;

/** A report as plain tables of real numbers and times. Tables with the same headings are joined across its sections. */
export function reportTables(document: ReportDocument): [Table, ...Table[]] {
  const { language, timeZone } = document;
  const grids = document.sections.flatMap(({ heading, blocks }) =>
    blocks.flatMap((block) => gridOf(block) ?? []).map((grid) => ({ ...grid, heading })),
  );
  const alike = Map.groupBy(grids, ({ title, columns }) => JSON.stringify([title, columns]));

  const tables = [...alike.values()].flatMap(([first, ...others]): Table[] => {
    if (!first) return [];
    const columns = first.columns.map(({ heading, format }) => {
      const unit = unitOf(format, language);
      return {
        heading: unit ? `${heading} (${unit})` : heading,
        width: format.type === 'text' ? TEXT_WIDTH : VALUE_WIDTH,
      };
    });
    const batches = [first, ...others].map(({ heading, rows }) =>
      rows.map((row) => [
        ...(heading ? [heading] : []),
        ...row.map((cell, index) => cellOf(cell, first.columns[index]?.format)),
      ]),
    );
    const subject = first.heading ? [{ heading: WORDS.subject[language], width: TEXT_WIDTH }] : [];
    return [{ title: first.title, columns: [...subject, ...columns], batches, language, timeZone }];
  });
  return [coverOf(document), ...tables];
}

function coverOf({ title, subtitle, from, to, madeAt, notes, language, timeZone }: ReportDocument): Table {
  const rows: Cell[][] = [
    [WORDS.start[language], new Date(from)],
    [WORDS.end[language], new Date(to)],
    [WORDS.timeZone[language], timeZone],
    [WORDS.madeAt[language], new Date(madeAt)],
    ...notes.map((note) => [WORDS.method[language], note]),
  ];
  const columns = [
    { heading: title, width: TEXT_WIDTH },
    { heading: subtitle, width: 2 * TEXT_WIDTH },
  ];
  return { title: WORDS.report[language], columns, batches: [rows], language, timeZone };
}

function gridOf(block: ReportBlock): Grid | undefined {
  if (block.type === 'table') return block;
  if (block.type !== 'figures') return undefined;
  const columns = block.figures.map(({ id, heading, format }) => ({ id, heading, format }));
  return { title: block.title, columns, rows: [block.figures.map(({ value }) => value)] };
}

function unitOf(format: CellFormat, language: Language): string {
  if (format.type === 'number') return format.unit;
  if (format.type === 'money') return format.currency;
  if (format.type === 'duration') return WORDS.minutes[language];
  return format.type === 'percent' ? '%' : '';
}

function cellOf(cell: ReportCell, format: CellFormat | undefined): Cell {
  if (typeof cell !== 'number') return cell;
  if (format?.type === 'time') return new Date(cell);
  return Number((format?.type === 'duration' ? cell / 60 : cell).toFixed(6));
}
