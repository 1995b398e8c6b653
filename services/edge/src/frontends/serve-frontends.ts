import { type RemoteList, REMOTES_PATH } from '@valvur/contracts';
import type { FastifyInstance } from 'fastify';
import type { EdgeConfig } from '../config.ts';
import { type RestOfPath, sendFile } from '../http/files.ts';

/** A miss under these is an error for a program, not a page for the shell to route. */
const NOT_A_PAGE = /^(api|auth|realtime|remotes)(\/|$)/;

const FILE_NAME = /\.\w+$/;

export function serveFrontends(server: FastifyInstance, { SHELL_DIR, REMOTES }: EdgeConfig): void {
  const remotes: RemoteList = Object.keys(REMOTES).map((name) => ({
    name,
    manifestUrl: `/remotes/${name}/mf-manifest.json`,
  }));
  server.get(REMOTES_PATH, () => remotes);

  for (const [name, folder] of Object.entries(REMOTES)) {
    server.get<RestOfPath>(`/remotes/${name}/*`, (request, reply) =>
      sendFile(reply, folder, request.params['*']),
    );
  }

  server.get<RestOfPath>('/*', (request, reply) => {
    const path = request.params['*'];
    if (NOT_A_PAGE.test(path)) return reply.callNotFound();
    return sendFile(reply, SHELL_DIR, FILE_NAME.test(path) ? path : 'index.html');
  });
}
