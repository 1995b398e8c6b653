import type { Dice } from './dice.ts';
import type { Encoded } from './encode.ts';

type Spoiler = (request: Encoded, dice: Dice) => Partial<Encoded>;

const BAD_ESCAPES = ['%', '%zz', '%C3', '%FF%FE', '%00', '%2F', '%25', '%0D%0A'];

const MEDIA_TYPES = [
  '',
  'json',
  'text/plain',
  'application/json',
  'application/json; charset=utf-16',
  'application/octet-stream',
  'application/x-www-form-urlencoded',
  'multipart/form-data',
  'multipart/form-data; boundary=x',
];

const BODIES = [
  '',
  ' ',
  'null',
  '[]',
  '"text"',
  '{',
  "{'name': 1}",
  '{"a":1,}',
  '{"__proto__":{"a":1}}',
  '\0',
];

const HEADERS: Record<string, string>[] = [
  { authorization: '' },
  { authorization: 'Bearer' },
  { authorization: 'Bearer a.b.c' },
  { authorization: 'Bearer vlv_\u00ff' },
  { authorization: `Basic ${btoa('nul\0:\u00ff')}` },
  { 'content-encoding': 'gzip' },
  { 'idempotency-key': '\u00ff\t\u00e7' },
  { 'user-agent': '\u00ff'.repeat(1000) },
  { 'accept-language': '*;q=x,,' },
  { accept: 'image/png' },
  { range: 'bytes=9999999-1' },
  { 'if-none-match': '"' },
  { 'x-metadata': btoa('{"a":"\\u0000"}'), 'x-upsert': 'true' },
  { 'cache-control': 'max-age=99999999999999999999', 'x-upsert': 'true' },
  { traceparent: '00-x' },
  { 'x-forwarded-for': 'nowhere' },
];

const SPOILERS: Spoiler[] = [
  function repeatedParameters({ target }) {
    const query = target.split('?')[1] ?? 'limit=1';
    return { target: withQuery(target, `${query}&${query}`) };
  },
  function badEscapeInPath({ target }, dice) {
    return { target: target.replace(/\?|$/, `${dice.pick(BAD_ESCAPES)}$&`) };
  },
  function badEscapeInQuery({ target }, dice) {
    return { target: (target.includes('?') ? target : `${target}?search=`) + dice.pick(BAD_ESCAPES) };
  },
  function strayParameters({ target }, dice) {
    return { target: withQuery(target, dice.pick(['=&&=', 'limit[a]=1', '__proto__=1', '%00=%00'])) };
  },
  function wrongMediaType({ headers, body }, dice) {
    return {
      headers: { ...headers, 'content-type': dice.pick(MEDIA_TYPES) },
      body: body ?? Buffer.from('{}'),
    };
  },
  function malformedBody({ headers }, dice) {
    return {
      headers: { 'content-type': 'application/json', ...headers },
      body: Buffer.from(dice.pick(BODIES)),
    };
  },
  function damagedBody({ body = Buffer.from('{}') }, dice) {
    const cut = dice.roll() % (body.length + 1);
    const damaged = [
      body.subarray(0, cut),
      Buffer.concat([body.subarray(0, cut), Buffer.of(0xff), body.subarray(cut)]),
      Buffer.from(`\ufeff${body.toString()}`),
      Buffer.from(body.toString(), 'utf16le'),
    ];
    return { body: dice.pick(damaged) };
  },
  function badHeader({ headers }, dice) {
    return { headers: { ...headers, ...dice.pick(HEADERS) } };
  },
];

/** Breaks a request in a way that has nothing to do with its schema. */
export function spoilEncoding(request: Encoded, dice: Dice): Encoded {
  return { ...request, ...dice.pick(SPOILERS)(request, dice) };
}

function withQuery(target: string, query: string): string {
  return `${target}${target.includes('?') ? '&' : '?'}${query}`;
}
