import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { BodyLimit } from '@valvur/contracts';
import { DomainError } from '../errors/domain-error.ts';
import { bodyTooLarge } from './problem.filter.ts';
import { requestOf, routeOf } from './route.ts';

/** The type that a file's sender named, since Fastify is told another so that it leaves the body alone. */
export const SENT_TYPE_HEADER = 'x-valvur-sent-type';

export interface ArrivingFile {
  headers: IncomingHttpHeaders;
  /** Throws once the route's limit is passed, or if the sender breaks off. */
  bytes: AsyncIterable<Buffer>;
}

/** The body of a route whose `upload` is `streamed`, as an `ArrivingFile`. */
export const Arriving = createParamDecorator((_: unknown, context: ExecutionContext): ArrivingFile => {
  const { raw } = requestOf(context);
  return {
    headers: { ...raw.headers, 'content-type': raw.headers[SENT_TYPE_HEADER]?.toString() },
    bytes: bytesOf(raw, routeOf(context)?.upload ?? { maxBytes: 0 }),
  };
});

export async function* bytesOf(
  request: IncomingMessage,
  { maxBytes, statedBytes = maxBytes }: BodyLimit,
): AsyncGenerator<Buffer> {
  if (Number(request.headers['content-length']) > maxBytes) throw bodyTooLarge(statedBytes);

  let size = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxBytes) break;
      yield chunk;
    }
  } catch {
    throw new DomainError('invalid_request', 'The connection ended before the file did');
  }
  if (size <= maxBytes) return;

  // The rest is discarded, since a client may read no answer until it has written everything.
  request.resume();
  throw bodyTooLarge(statedBytes);
}
