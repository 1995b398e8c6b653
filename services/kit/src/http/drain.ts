import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { FastifyInstance } from 'fastify';

const LOOK_AGAIN_MS = 50;

/**
 * Returns the first step of stopping: go on answering, but end each connection with its next answer, until
 * none is left or the time is up. Closing a kept-alive connection unannounced would fail a request just being sent.
 */
export function prepareDrain(server: FastifyInstance, seconds: number): () => Promise<void> {
  const countConnections = promisify(server.server.getConnections.bind(server.server));
  let isDraining = false;
  server.addHook('onSend', (_request, reply, payload, done) => {
    if (isDraining) reply.header('connection', 'close');
    done(null, payload);
  });

  return async () => {
    isDraining = true;
    const deadline = performance.now() + seconds * 1000;
    while (performance.now() < deadline && (await countConnections()) > 0) await setTimeout(LOOK_AGAIN_MS);
  };
}
