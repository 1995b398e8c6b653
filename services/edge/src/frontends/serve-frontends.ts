import { BUILD_PATH, type BuildInfo, type RemoteList, REMOTES_PATH } from '@valvur/contracts';
import type { Log } from '@valvur/kit';
import type { FastifyInstance } from 'fastify';
import type { EdgeConfig } from '../config.ts';
import { type RestOfPath, sendFile } from '../http/files.ts';
import { BuildFiles, REMOTE_MANIFEST_FILE } from './build-files.ts';
import { Renderers } from './renderers.ts';
import { servePage } from './serve-pages.ts';

export function serveFrontends(server: FastifyInstance, config: EdgeConfig, log: Log): void {
  const builds = new BuildFiles(config);
  const remotes: RemoteList = Object.keys(config.REMOTES).map((name) => ({
    name,
    manifestUrl: `/remotes/${name}/${REMOTE_MANIFEST_FILE}`,
  }));
  server.get(REMOTES_PATH, () => remotes);
  server.get(BUILD_PATH, async (): Promise<BuildInfo> => ({ buildId: await builds.buildId() }));

  for (const [name, folder] of Object.entries(config.REMOTES)) {
    server.get<RestOfPath>(`/remotes/${name}/*`, (request, reply) =>
      sendFile(reply, folder, request.params['*']),
    );
  }

  const sources = { shellDir: config.SHELL_DIR, builds, renderers: new Renderers(config, log) };
  server.get<RestOfPath>('/*', (request, reply) => servePage(request, reply, sources));
}
