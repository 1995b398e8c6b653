import type { IncomingMessage } from 'node:http';
import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import type { Observable } from 'rxjs';
import { DomainError } from '../errors/domain-error.ts';
import { bodyTooLarge } from './problem.filter.ts';
import { requestOf, routeOf } from './route.ts';

/** Reads the file of a route with `upload`. It runs after the guard, so a stranger's bytes are never kept. */
@Injectable()
export class UploadInterceptor implements NestInterceptor {
  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const upload = routeOf(context)?.upload;
    if (upload) {
      const request = requestOf(context);
      request.body = await readFile(request.raw, upload.maxBytes);
    }
    return next.handle();
  }
}

async function readFile(request: IncomingMessage, maxBytes: number): Promise<Buffer> {
  if (Number(request.headers['content-length']) > maxBytes) throw bodyTooLarge(maxBytes);

  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxBytes) break;
      chunks.push(chunk);
    }
  } catch {
    throw new DomainError('invalid_request', 'The connection ended before the file did');
  }
  if (size <= maxBytes) return Buffer.concat(chunks);

  // The rest is discarded, since a client may read no answer until it has written everything.
  request.resume();
  throw bodyTooLarge(maxBytes);
}
