import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Encoded } from './encode.ts';

const ANSWER_TIMEOUT_MS = 20_000;

export interface Answer {
  /** 0 if no whole answer came; `text` then says why. */
  status: number;
  text: string;
  json?: unknown;
}

/** Not by `fetch`, which would mend the address, refuse some of the bodies, and follow redirects. */
export async function send(origin: string, { method, target, headers, body }: Encoded): Promise<Answer> {
  const sent = request(origin, {
    method,
    path: target,
    headers: body ? { ...headers, 'content-length': body.length } : headers,
    signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS),
  });
  try {
    const [response] = (await once(sent.end(body), 'response')) as [IncomingMessage];
    sent.on('error', () => undefined);
    const answer = { status: response.statusCode ?? 0, text: await text(response) };
    const isJson = response.headers['content-type']?.includes('json') && answer.status < 300;
    return isJson && !target.startsWith('/storage/v1/object')
      ? { ...answer, json: JSON.parse(answer.text) }
      : answer;
  } catch (error) {
    return { status: 0, text: String(error) };
  }
}
