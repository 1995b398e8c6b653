import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import type { BodyLimit } from '@valvur/contracts';
import { bytesOf } from '@valvur/kit';

/** For a body that came with no length. Past the limit it fails with the refusal, which ends the service's request. */
export function measuredBody(request: IncomingMessage, limit: BodyLimit): Readable {
  async function* measured(): AsyncGenerator<Buffer> {
    try {
      yield* bytesOf(request, limit);
    } finally {
      // However forwarding ended, a client may read no answer until it has written everything.
      request.resume();
    }
  }
  return Readable.from(measured(), { objectMode: false });
}
