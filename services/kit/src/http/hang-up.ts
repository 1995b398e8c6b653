import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

/** A connection that was busy when shutdown began would otherwise be kept alive, and the process with it. */
export function hangUpWhileClosing(server: FastifyInstance): void {
  // Refused, but still sending: such a connection is not idle, and nothing is owed to it.
  const unread = new Set<Socket>();
  function hangUp(): void {
    for (const socket of unread) socket.destroy();
    server.server.closeIdleConnections();
  }

  server.addHook('onResponse', ({ raw }, _reply, done) => {
    const { socket } = raw;
    if (!raw.complete && socket && !socket.destroyed) {
      const forget = (): void => {
        unread.delete(socket);
        socket.off('close', forget);
      };
      unread.add(socket);
      socket.once('close', forget);
      raw.once('end', forget);
    }
    if (!server.server.listening) setImmediate(hangUp);
    done();
  });
  server.addHook('preClose', (done) => {
    hangUp();
    done();
  });
}
