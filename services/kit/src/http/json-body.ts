import { isDeeperThan } from '@valvur/contracts';
import type { FastifyInstance } from 'fastify';
import { DomainError } from '../errors/domain-error.ts';

/** Far more than any route takes, and far less than overflows the stack of what walks a body. */
const MAX_DEPTH = 64;

export function acceptOnlyJson(server: FastifyInstance): void {
  const parseJson = server.getDefaultJsonParser('error', 'error');
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('application/json', { parseAs: 'string' }, (request, text: string, done) => {
    // Some clients declare JSON and send nothing.
    if (text === '') return done(null, undefined);
    void parseJson(request, text, (error, body: unknown) => {
      if (error || !isDeeperThan(body, MAX_DEPTH)) done(error, body);
      else done(new DomainError('invalid_request', `The limit is ${MAX_DEPTH} levels of nesting`));
    });
  });
}
