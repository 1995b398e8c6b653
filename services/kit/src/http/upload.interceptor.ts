import { buffer } from 'node:stream/consumers';
import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import type { Observable } from 'rxjs';
import { bytesOf } from './arriving.ts';
import { requestOf, routeOf } from './route.ts';

/** Reads the file of a route with `upload`. It runs after the guard, so a stranger's bytes are never kept. */
@Injectable()
export class UploadInterceptor implements NestInterceptor {
  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const upload = routeOf(context)?.upload;
    if (upload && !upload.streamed) {
      const request = requestOf(context);
      request.body = await buffer(bytesOf(request.raw, upload));
    }
    return next.handle();
  }
}
