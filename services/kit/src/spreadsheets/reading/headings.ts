import type { Words } from '@valvur/contracts';
import { foldText } from './fold-text.ts';
import type { CellValue, SheetRow } from './sheet.ts';
import { type UnreadableFile, unreadable } from './unreadable.ts';

export interface ColumnNames {
  heading: Words;
  /** Other things that people call it. */
  aliases?: readonly string[];
}

/** Titles and notes may fill this many rows above the headings. */
export const MAX_TITLE_ROWS = 50;

export interface HeadingRow {
  row: SheetRow;
  /** How many of its headings are known. */
  known: number;
}

/** Knows the wanted columns by their headings, however those are spelled. */
export class Headings<Key extends string> {
  private readonly keys = new Map<string, Key>();

  constructor(
    private readonly columns: Record<Key, ColumnNames>,
    private readonly required: Key,
  ) {
    for (const key of Object.keys(columns) as Key[]) {
      const { heading, aliases = [] } = columns[key];
      for (const name of [heading.en, heading.tr, ...aliases]) this.keys.set(lettersOf(name), key);
    }
  }

  keyOf(heading: CellValue): Key | undefined {
    return this.keys.get(lettersOf(String(heading)));
  }

  missing(): UnreadableFile {
    return unreadable.noHeadings(this.columns[this.required].heading);
  }

  /** Of the first rows that name the required column, the one that names most. */
  findIn(rows: readonly SheetRow[]): HeadingRow | undefined {
    let best: HeadingRow | undefined;
    for (const row of rows.slice(0, MAX_TITLE_ROWS + 1)) {
      const keys = new Set([...row.cells.values()].flatMap((cell) => this.keyOf(cell) ?? []));
      if (keys.has(this.required) && keys.size > (best?.known ?? 0)) best = { row, known: keys.size };
    }
    return best;
  }
}

/** `Connection type`, `connection_type` and `connectionType *` are one. */
function lettersOf(heading: string): string {
  return foldText(heading).replaceAll(/[^\p{L}\p{N}]/gu, '');
}
