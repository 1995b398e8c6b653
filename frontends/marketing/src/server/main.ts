import { stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ERROR_SCREENS_PATH, RENDER_PATH, SITE_INDEX_PATH } from '@valvur/contracts';
import sirv from 'sirv';
import { z } from 'zod';
import type * as Renderer from './render.tsx';

const Settings = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: z.coerce.number().int(),
  API_URL: z.url().describe("Edge's address"),
});
const RenderQuery = z.object({ path: z.string().startsWith('/'), origin: z.url() });

const FOLDER = import.meta.dirname;
const BROWSER_FOLDER = join(FOLDER, '../dist');

const { HOST, PORT, API_URL } = Settings.parse(process.env);

/** Loaded by its time of change, so that a new build takes over without a restart. */
async function currentRenderer(): Promise<typeof Renderer> {
  const file = join(FOLDER, 'render.mjs');
  const url = `${pathToFileURL(file).href}?built=${(await stat(file)).mtimeMs}`;
  return (await import(/* webpackIgnore: true */ url)) as typeof Renderer;
}

async function answer(url: URL): Promise<[status: number, body: unknown]> {
  if (url.pathname === '/healthz') return [200, { status: 'alive' }];
  const { renderPage, renderErrorScreens, siteIndex } = await currentRenderer();
  if (url.pathname === '/readyz') return [200, { status: 'ready' }];
  const sources = { apiUrl: API_URL, browserFolder: BROWSER_FOLDER };
  if (url.pathname === SITE_INDEX_PATH) return [200, await siteIndex(API_URL)];
  if (url.pathname === ERROR_SCREENS_PATH) return [200, await renderErrorScreens(sources)];
  if (url.pathname !== RENDER_PATH) return [404, { detail: 'Nothing is at this address' }];

  const query = RenderQuery.safeParse(Object.fromEntries(url.searchParams));
  if (!query.success) return [400, { detail: z.prettifyError(query.error) }];
  return [200, await renderPage({ ...query.data, ...sources })];
}

/** In a deployment, edge gets the browser's files here, so that they and the HTML are of one build. */
const FILES_PATH = '/files';
const serveFile = sirv(BROWSER_FOLDER, { extensions: [] });

const server = createServer((request, response) => {
  if (request.url?.startsWith(`${FILES_PATH}/`)) {
    request.url = request.url.slice(FILES_PATH.length);
    return serveFile(request, response);
  }
  void answer(URL.parse(request.url ?? '/', 'http://renderer') ?? new URL('http://renderer'))
    .catch((error: unknown): [number, unknown] => {
      console.error(error);
      return [503, { detail: 'The page cannot be rendered' }];
    })
    .then(([status, body]) => {
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    });
}).listen(PORT, HOST);

process.on('SIGTERM', () => server.close());
