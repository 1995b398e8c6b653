import {
  GatewayDetails,
  type ImportError,
  type ImportRow,
  type Language,
  MAX_DESCRIPTION_LENGTH,
  MAX_NAME_LENGTH,
  Name,
  type Words,
} from '@valvur/contracts';
import {
  type CellValue,
  foldText,
  isFormulaError,
  type TableRead,
  type TableRow,
} from '@valvur/kit/spreadsheets';
import type { z } from 'zod';
import { CellFault, faults } from './cell-faults.ts';
import { type ColumnKey, COLUMNS, CONNECTION_WORDS, TYPE_WORDS } from './columns.ts';
import { MINUTE, readInterval } from './read-interval.ts';
import type { NamedSite, SiteNames } from './site-names.ts';

const TOTALS = /^(grand |sub|genel |ara )?(totals?|toplam):?$/;

export interface ImportContext {
  sites: SiteNames;
  /** A member who is limited to some sites would not see a gateway that has none. */
  needsSite: boolean;
  language: Language;
}

export interface CheckedRows {
  rows: ImportRow[];
  errors: ImportError[];
}

/** A site that is not there, under a name that a new one could have. */
class MissingSite extends CellFault {
  constructor(
    readonly name: string,
    message: Words,
  ) {
    super(message);
  }
}

/** Finds every error, so that one round of corrections is enough. */
export function checkRows(
  table: TableRead<ColumnKey>,
  { sites, needsSite, language }: ImportContext,
): CheckedRows {
  const rows: ImportRow[] = [];
  const errors: ImportError[] = [];
  const rowsByName = new Map<string, number>();
  const missingSites = new Map<string, string>();

  function report(row: number, key: ColumnKey | null, fault: CellFault): null {
    const column = key && (table.headings[key] ?? COLUMNS[key].heading[language]);
    const error = { row, column, message: fault.message[language] };
    errors.push(fault instanceof MissingSite ? { ...error, missingSite: firstSpelling(fault.name) } : error);
    return null;
  }

  /** Spellings that would match the same site must not make one each. */
  function firstSpelling(name: string): string {
    const first = missingSites.get(foldText(name)) ?? name;
    missingSites.set(foldText(name), first);
    return first;
  }

  function check({ number: row, cells }: TableRow<ColumnKey>): ImportRow {
    function read<Value>(key: ColumnKey, reader: (value: CellValue) => Value | CellFault): Value | null {
      const value = cells[key];
      if (value === undefined) return null;
      const result = isFormulaError(value) ? faults.formulaError(value) : reader(value);
      return result instanceof CellFault ? report(row, key, result) : result;
    }

    if (cells.name === undefined) report(row, 'name', faults.noName());
    const name = read('name', (value) => readText(value, GatewayDetails.shape.name, MAX_NAME_LENGTH));
    if (name !== null) {
      if (TOTALS.test(foldText(name))) report(row, 'name', faults.totals());
      const firstRow = rowsByName.get(caseless(name));
      if (firstRow) report(row, 'name', faults.repeatedName(name, firstRow));
      else rowsByName.set(caseless(name), row);
    }
    const description = read('description', (value) =>
      readText(value, GatewayDetails.shape.description, MAX_DESCRIPTION_LENGTH),
    );

    if (cells.site === undefined && needsSite) report(row, 'site', faults.siteNeeded());
    const site = read('site', (value) => readSite(value, sites));
    const type = read('type', (value) => readChoice(value, TYPE_WORDS));
    const connectionType = read('connectionType', (value) => readChoice(value, CONNECTION_WORDS));

    const fromSeconds = read('seconds', (value) => readInterval(value, 1));
    const fromMinutes = read('minutes', (value) => readInterval(value, MINUTE));
    if (fromSeconds && fromMinutes && fromSeconds !== fromMinutes)
      report(row, 'minutes', faults.twoIntervals());

    return {
      row,
      name: name ?? '',
      description: description ?? '',
      siteId: site?.id ?? null,
      siteName: site?.name ?? null,
      type,
      connectionType,
      expectedIntervalSeconds: fromSeconds ?? fromMinutes,
      gatewayId: null,
    };
  }

  for (const row of table.rows) {
    if (row.overflows) {
      report(row.number, null, faults.overflow());
      continue;
    }
    const errorsBefore = errors.length;
    const checked = check(row);
    if (errors.length === errorsBefore) rows.push(checked);
  }
  return { rows, errors };
}

/** Accents count here: `Ön` and `On` are different names. */
function caseless(name: string): string {
  return name.replaceAll(/[İIı]/g, 'i').toLowerCase().replaceAll(/\s+/g, ' ');
}

function readText(value: CellValue, schema: z.ZodType<string>, maxLength: number): string | CellFault {
  const text = String(value);
  if (text.length > maxLength) return faults.tooLong(maxLength);
  return schema.safeParse(text).data ?? faults.unprintable();
}

function readSite(value: CellValue, sites: SiteNames): NamedSite | CellFault {
  const [site, another] = sites.matching(String(value));
  if (another) return faults.ambiguousSite(value);
  if (site) return site;
  const fault = faults.unknownSite(value);
  const name = Name.safeParse(String(value)).data;
  return name ? new MissingSite(name, fault.message) : fault;
}

function readChoice<Choice extends string>(
  value: CellValue,
  choices: Record<Choice, Words>,
): Choice | CellFault {
  const plain = (text: string): string => foldText(text).replaceAll(/[\s\p{Pd}_]/gu, '');
  const typed = plain(String(value));
  const isTyped = (choice: Choice): boolean =>
    Object.values(choices[choice]).some((word) => plain(word) === typed);
  return (Object.keys(choices) as Choice[]).find(isTyped) ?? faults.notOneOf(value, Object.values(choices));
}
