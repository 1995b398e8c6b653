import type { CellValue } from './sheet.ts';

const FORMULA_ERROR =
  /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|SPILL!|CALC!|YOK|BAŞV!|DEĞER!|AD\?|SAYI\/0!|SAYI!|BOŞ!)$/;

/** What English or Turkish Excel shows, and saves, for a formula that failed. */
export function isFormulaError(value: CellValue): boolean {
  return typeof value === 'string' && FORMULA_ERROR.test(value);
}

const NOTATIONS = [
  { decimalMark: '.', pattern: /^[+-]?(\d+|[1-9]\d{0,2}([, ']\d{3})+)(\.\d+)?(e[+-]?\d+)?$/i },
  { decimalMark: ',', pattern: /^[+-]?(\d+|[1-9]\d{0,2}([. ']\d{3})+)(,\d+)?(e[+-]?\d+)?$/i },
];

/** None if it is no number, and two if English and Turkish read it differently, as they do `1.500`. */
export function numbersMeantBy(value: CellValue): number[] {
  if (typeof value === 'number') return [value];
  const numbers = NOTATIONS.filter(({ pattern }) => pattern.test(value)).map(({ decimalMark }) =>
    Number(value.replaceAll(/[., ']/g, (mark) => (mark === decimalMark ? '.' : ''))),
  );
  return [...new Set(numbers)].filter(Number.isFinite);
}
