import {
  type AnalyticsTag,
  BUILD_PATH,
  type BuildInfo,
  ERROR_SCREENS_PATH,
  type RemoteList,
  REMOTES_PATH,
} from '@valvur/contracts';
import type { Log } from '@valvur/kit';
import type { FastifyInstance } from 'fastify';
import type { EdgeConfig } from '../config.ts';
import { type RestOfPath, sendFile } from '../http/files.ts';
import { BuildFiles, REMOTE_MANIFEST_FILE } from './build-files.ts';
import { serveCrawlerFiles } from './crawler-files.ts';
import { KeptErrorScreens } from './kept-error-screens.ts';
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

  for (const [name, source] of Object.entries(config.REMOTES)) {
    server.get<RestOfPath>(`/remotes/${name}/*`, (request, reply) =>
      sendFile(reply, source, request.params['*']),
    );
  }

  const renderers = new Renderers(config, log);
  serveCrawlerFiles(server, renderers, config.PUBLIC_URL);

  const errorScreens = new KeptErrorScreens(renderers);
  server.get(ERROR_SCREENS_PATH, () => errorScreens.get());

  const sources = { shellFiles: config.SHELL_FILES, builds, renderers, analytics: analyticsTagOf(config) };
  server.get<RestOfPath>('/*', (request, reply) => {
    errorScreens.keepFresh();
    return servePage(request, reply, sources);
  });
}

function analyticsTagOf({
  ANALYTICS_SCRIPT_URL,
  ANALYTICS_SITE_ID = '',
}: EdgeConfig): AnalyticsTag | undefined {
  return ANALYTICS_SCRIPT_URL ? { scriptUrl: ANALYTICS_SCRIPT_URL, siteId: ANALYTICS_SITE_ID } : undefined;
}
