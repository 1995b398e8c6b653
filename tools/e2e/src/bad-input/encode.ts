import type { Draft, Operation } from './operations.ts';

/** A request as it goes out. */
export interface Encoded {
  method: string;
  /** The path and the query. */
  target: string;
  headers: Record<string, string>;
  body: Buffer | undefined;
}

/** JSON that no JavaScript value would be written as. */
export class Verbatim {
  readonly json: string;

  constructor(json: string) {
    this.json = json;
  }
}

/** Node refuses a longer head before the product sees it. */
const MAX_PARAMETER_LENGTH = 3000;

export function encode({ method, path, mediaType }: Operation, draft: Draft): Encoded {
  const filled = path.replaceAll(/\{(\w+)\}/g, (_, name: string) =>
    name === 'path' ? escape(draft.path[name]).replaceAll('%2F', '/') : escape(draft.path[name]),
  );
  const query = formOf(draft.query);
  const headers = Object.fromEntries(givenIn(draft.header).map(([name, value]) => [name, escape(value)]));
  return {
    method,
    target: query ? `${filled}?${query}` : filled,
    headers: mediaType ? { ...headers, 'content-type': mediaType } : headers,
    body: bodyOf(draft.body, mediaType),
  };
}

export function jsonOf(value: unknown): string {
  const verbatim: string[] = [];
  const json = JSON.stringify(value ?? null, (_key, inner: unknown) =>
    inner instanceof Verbatim ? `verbatim:${verbatim.push(inner.json) - 1}` : inner,
  );
  return json.replaceAll(/"verbatim:(\d+)"/g, (_, index: string) => verbatim[Number(index)] ?? '');
}

function bodyOf(body: unknown, mediaType = ''): Buffer | undefined {
  if (body === undefined || Buffer.isBuffer(body)) return body;
  if (mediaType.endsWith('json')) return Buffer.from(jsonOf(body));
  return Buffer.from(mediaType.endsWith('urlencoded') && body ? formOf(body) : textOf(body));
}

function formOf(fields: object): string {
  return givenIn(fields)
    .map(([name, value]) => `${name}=${escape(value)}`)
    .join('&');
}

function givenIn(fields: object): [string, unknown][] {
  return Object.entries(fields).filter(([, value]) => value !== undefined);
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : jsonOf(value);
}

/** Half a surrogate pair becomes the bytes that a careless encoder makes of one. */
function escape(value: unknown): string {
  const escaped = textOf(value)
    .split(/\p{Cs}/u)
    .map(encodeURIComponent)
    .join('%ED%A0%BD');
  return escaped.slice(0, MAX_PARAMETER_LENGTH);
}
