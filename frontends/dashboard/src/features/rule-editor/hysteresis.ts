import { type Condition, readingKind } from '@valvur/contracts';

/** About what sensors of these units waver by. For any other unit it is a share of the limit. */
const BY_UNIT = new Map([
  ['°C', 0.5],
  ['%', 2],
  ['hPa', 1],
]);
const SHARE_OF_LIMIT = 0.02;

/** Enough that a value hovering at the limit gives one alarm, and never so much that it could not end. */
export function suggestHysteresis(kind: string, condition: Condition): number {
  const { states, unit, precision, min, max } = readingKind(kind);
  if (states) return 0;

  function suggest(limit: number, room: number): number {
    const wanted = BY_UNIT.get(unit) ?? Math.abs(limit) * SHARE_OF_LIMIT;
    return Number(Math.max(0, Math.min(wanted, room / 4)).toFixed(precision));
  }

  if (condition.type === 'above') return suggest(condition.value, condition.value - min);
  if (condition.type === 'below') return suggest(condition.value, max - condition.value);
  if (condition.type === 'outside') return suggest(condition.max, condition.max - condition.min);
  if (condition.type === 'inside')
    return suggest(condition.max, Math.max(condition.min - min, max - condition.max));
  return 0;
}
