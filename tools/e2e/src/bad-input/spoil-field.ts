import { badValuesFor, nearMissesOf } from './bad-values.ts';
import type { Dice } from './dice.ts';
import { jsonOf } from './encode.ts';
import type { Draft } from './operations.ts';

type Keys = string[];

/** Makes one value bad. `full` lends the optional fields that `good` lacks, so that they get their turn. */
export function spoilField(good: Draft, full: Draft, dice: Dice): Draft | undefined {
  const own = fieldsOf(good);
  const lent = fieldsOf(full).filter((keys) => valueAt(good, keys.slice(0, 2)) === undefined);
  const fields = [...own, ...lent];
  if (fields.length === 0) return undefined;

  const keys = dice.pick(fields);
  const top = keys.slice(0, 2);
  const draft = own.includes(keys) ? good : withValue(good, top, valueAt(full, top));
  return spoilAt(draft, keys, dice) as Draft;
}

export function countFields(draft: Draft): number {
  return fieldsOf(draft).length;
}

function spoilAt(whole: unknown, keys: Keys, dice: Dice): unknown {
  const name = keys.at(-1) ?? '';
  const good = valueAt(whole, keys);
  if (name === 'cursor' && typeof good === 'string' && good !== '' && !dice.oneIn(4))
    return withValue(whole, keys, spoilCursor(good, dice));
  const choices = dice.oneIn(3) ? badValuesFor(name, good) : nearMissesOf(name, good);
  return withValue(whole, keys, dice.pick(choices));
}

/** One that still decodes, with a bad value inside. */
function spoilCursor(cursor: string, dice: Dice): string {
  const key: unknown = JSON.parse(Buffer.from(cursor, 'base64url').toString());
  return Buffer.from(jsonOf(spoilAt(key, dice.pick(keysIn(key)), dice))).toString('base64url');
}

function fieldsOf(draft: Draft): Keys[] {
  return keysIn(draft).filter((keys) => keys.length > 1 || keys[0] === 'body');
}

/** The way to each value within, and to the whole. A list is stood for by its first items. */
function keysIn(value: unknown): Keys[] {
  if (!isBranch(value)) return [[]];
  const entries = Object.entries(value).slice(0, Array.isArray(value) ? 4 : undefined);
  return [[], ...entries.flatMap(([key, inner]) => keysIn(inner).map((keys) => [key, ...keys]))];
}

function valueAt(whole: unknown, keys: Keys): unknown {
  return keys.reduce((value, key) => (isBranch(value) ? value[key] : undefined), whole);
}

function withValue(whole: unknown, [key, ...rest]: Keys, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValue(valueAt(whole, [key]), rest, value);
  if (Array.isArray(whole)) return (whole as unknown[]).with(Number(key), inner);
  return { ...(isBranch(whole) && whole), [key]: inner };
}

function isBranch(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Buffer.isBuffer(value);
}
