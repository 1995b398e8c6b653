import { Verbatim } from './encode.ts';

const WRONG_TYPES: unknown[] = [
  undefined,
  null,
  true,
  7,
  'text',
  [],
  [null],
  {},
  { toString: 1 },
  new Verbatim('['.repeat(20_000) + ']'.repeat(20_000)),
];

const SMALL_NUMBERS = [0, -1, 0.5, 1e-7, 5e-324];

/** Just past what a column, a date or a float holds. */
const LARGE_NUMBERS = [2 ** 15, 2 ** 31, 1e12, 8.64e15 + 1, Number.MAX_SAFE_INTEGER, 1e21, 1e39, 1e308];

const NUMBERS = [
  ...SMALL_NUMBERS,
  ...LARGE_NUMBERS.flatMap((number) => [number, -number]),
  ...['1e999', '-0', '9'.repeat(40)].map((digits) => new Verbatim(digits)),
  'NaN',
  '1,5',
];

const INSTANTS = [
  '0000-01-01T00:00:00Z',
  '0001-01-01T00:00:00Z',
  '0001-01-01T00:00:00+14:00',
  '0099-01-01T00:00:00Z',
  '1969-12-31T23:59:59Z',
  '9999-12-31T23:59:59.999999999Z',
  '9999-12-31T23:59:59-12:00',
  '+010000-01-01T00:00:00Z',
  '2027-02-30T00:00:00Z',
  '2027-01-01T24:00:00Z',
  '2027-06-30T23:59:60Z',
  '2027-01-01T00:00:00+23:59',
  '2027-01-01T00:00:00-16:00',
  `2027-01-01T00:00:00.${'1'.repeat(200)}Z`,
  '2027-01-01T00:00Z',
  '2027-01-01 00:00',
];

const DAYS = [
  '0000-01-01',
  '0001-01-01',
  '2000-01-01',
  '2999-12-31',
  '9999-12-31',
  '2027-02-29',
  '31.12.2027',
];
const TIMES_OF_DAY = ['00:00', '23:59', '24:00', '7:5'];
const ZONES = [
  'Europe/Atlantis',
  'europe/istanbul',
  '+03:00',
  '-2359',
  '+03',
  'EST',
  'Etc/GMT-14',
  'US/Pacific-New',
  'SystemV/AST4',
  'IST',
  'Factory',
];
const IDS = ['00000000-0000-0000-0000-000000000000', '7b0c1a52-0f3e-4c55-9d11-2f6f4f0c9a10', '1'];

const UNPRINTABLE = ['', ' ', '\0', '\ud83d', '\udc00x', '\r\n', '\u2028\u202e\ufeff'];
const MEANINGFUL = ['🧊', 'İıŞ', '%', '\\', `'"`, '*', '.', '/'];

/** Every object has these, so a look-up by a user's word finds them. */
const INHERITED = ['constructor', '__proto__', 'toString'];

const LONG = [101, 256, 3000, 70_000].map((length) => 'x'.repeat(length));

/** A pattern or a parser that backtracks takes long over these. */
const REPETITIVE = ['1 ', 'a.', 'a-', '[', '> ', '*a '].map((part) => `${''.padEnd(90_000, part)}!`);

const TEXTS = [...UNPRINTABLE, ...MEANINGFUL, ...INHERITED, ...LONG, ...REPETITIVE];

const ENDINGS = ['\0', '\ud83d', '\n', ' ', '🧊', '%', '\\', '/', 'x'];

/** What could be sent in place of a good value. `undefined` leaves the field out. */
export function badValuesFor(name: string, good: unknown): unknown[] {
  return [...WRONG_TYPES, ...nearMissesOf(name, good)];
}

/** These have the right type, so they get furthest. */
export function nearMissesOf(name: string, good: unknown): unknown[] {
  if (typeof good === 'number') return NUMBERS;
  if (Array.isArray(good)) return [[], [good, good].flat(), Array.from({ length: 1001 }).fill(good[0])];
  if (typeof good !== 'string') return WRONG_TYPES;

  if (/^\d{4}-\d\d-\d\dT/.test(good)) return INSTANTS;
  if (/^\d{4}-\d\d-\d\d$/.test(good)) return DAYS;
  if (/^\d\d:\d\d$/.test(good)) return TIMES_OF_DAY;
  if (/^-?[\d.]+$/.test(good))
    return [...NUMBERS.map((value) => (typeof value === 'number' ? String(value) : value)), '\0'];
  if (/^[\da-f-]{36}$/.test(good)) return [...IDS, good.toUpperCase(), `${good}\0`];
  if (name === 'timeZone') return ZONES;
  return [...TEXTS, good.toUpperCase(), ...ENDINGS.map((ending) => good + ending)];
}
