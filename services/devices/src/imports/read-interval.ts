import { ExpectedInterval } from '@valvur/contracts';
import { type CellValue, foldText, numbersMeantBy } from '@valvur/kit/spreadsheets';
import { type CellFault, faults } from './cell-faults.ts';

export const MINUTE = 60;
const HOUR = 60 * MINUTE;

const UNITS: [seconds: number, names: string[]][] = [
  [1, ['s', 'sec', 'secs', 'second', 'seconds', 'sn', 'saniye']],
  [MINUTE, ['m', 'min', 'mins', 'minute', 'minutes', 'dk', 'dak', 'dakika']],
  [HOUR, ['h', 'hr', 'hour', 'hours', 'sa', 'saat']],
  [24 * HOUR, ['d', 'day', 'days', 'gun']],
];

/** In seconds, from `300`, `1,5 dk` or `00:05:00`. A bare number is in its column's unit. */
export function readInterval(value: CellValue, columnUnit: number): number | CellFault {
  const meanings =
    typeof value === 'number' ? [value * columnUnit] : secondsMeantBy(foldText(value), columnUnit);
  if (meanings.length === 0) return faults.notAnInterval(value);

  // To the millisecond, since 1.1 hours is a hair over 3,960 seconds in binary.
  const possible = meanings
    .map((seconds) => Math.round(seconds * 1000) / 1000)
    .filter((seconds) => ExpectedInterval.safeParse(seconds).success);
  if (possible.length > 1) return faults.ambiguousInterval(value, possible);
  return possible[0] ?? faults.intervalOutOfRange(value);
}

function secondsMeantBy(text: string, columnUnit: number): number[] {
  const [, hours, minutes, seconds] = /^(\d{1,3}):([0-5]\d):([0-5]\d)$/.exec(text) ?? [];
  if (hours) return [Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds)];

  const [, amount = '', unitName] = /^(.{0,30}\d) ?(?:([a-z]+)\.?)?$/.exec(text) ?? [];
  const unit = unitName ? UNITS.find(([, names]) => names.includes(unitName))?.[0] : columnUnit;
  return unit ? numbersMeantBy(amount).map((number) => number * unit) : [];
}
