import { join } from 'node:path';
import { createRsbuild, loadConfig, mergeRsbuildConfig, type RsbuildConfig } from '@rsbuild/core';
import { BUILD_PATH, ERROR_SCREENS_PATH, REMOTES_PATH } from '@valvur/contracts';
import { bindFailure, freePort, LOOPBACK, ROOT, UserError } from '@valvur/servers';
import { aborted } from '../interruption.ts';

const FROM_THE_STACK = [
  '/api/',
  '/auth/',
  '/realtime/',
  '/remotes/',
  ERROR_SCREENS_PATH,
  REMOTES_PATH,
  BUILD_PATH,
];

interface FrontendPlan {
  readonly name: string;
  readonly stackUrl: string;
  readonly port: number;
}

/**
 * Serves the shell from source, in front of the stack, and one remote from source behind it. The shell is
 * always in development mode, since it provides React, whose production build cannot swap components.
 */
export async function developFrontend(
  { name, stackUrl, port }: FrontendPlan,
  signal: AbortSignal,
): Promise<void> {
  if ((await bindFailure(LOOPBACK, port)) !== undefined) {
    throw new UserError(`Port ${port} cannot be used. Choose another with --port.`);
  }
  process.env.NODE_ENV = 'development';
  await using servers = new AsyncDisposableStack();
  const proxy = [];

  if (name !== 'shell') {
    const remotePort = await freePort([port]);
    const prefix = `/remotes/${name}/`;
    servers.defer(
      await serve(name, {
        server: { port: remotePort },
        dev: { assetPrefix: 'auto', client: { port: remotePort } },
        output: { externals: { 'react-refresh/runtime': 'var valvurRefreshRuntime' } },
      }),
    );
    proxy.push({
      pathFilter: prefix,
      target: `http://${LOOPBACK}:${remotePort}`,
      pathRewrite: { [`^${prefix}`]: '/' },
    });
  }
  proxy.push({ pathFilter: FROM_THE_STACK, target: stackUrl, ws: true });
  servers.defer(
    await serve('shell', {
      server: { port, proxy },
      source: { preEntry: join(import.meta.dirname, 'share-refresh-runtime.mjs') },
    }),
  );

  console.log(`Developing ${name} at http://${LOOPBACK}:${port}`);
  await aborted(signal);
}

/** Returns how to stop it. Nothing is written to `dist/`, so the stack goes on serving the real build. */
async function serve(name: string, own: RsbuildConfig): Promise<() => Promise<void>> {
  const cwd = join(ROOT, 'frontends', name);
  const { content } = await loadConfig({ cwd });
  const common: RsbuildConfig = {
    mode: 'development',
    server: { host: LOOPBACK, strictPort: true, printUrls: false },
    dev: { lazyCompilation: false },
    output: { cleanDistPath: false },
  };
  const rsbuild = await createRsbuild({ cwd, config: mergeRsbuildConfig(content, common, own) });
  const { server } = await rsbuild.startDevServer();
  return () => server.close();
}
