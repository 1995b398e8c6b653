import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import { mergeRsbuildConfig, type RsbuildConfig } from '@rsbuild/core';
import { pluginReact } from '@rsbuild/plugin-react';

type FederationOptions = ConstructorParameters<typeof ModuleFederationPlugin>[0];

/** What holds state or context, and so must exist once in a page. The shell provides each. */
const SINGLETONS = {
  react: '^19.0.0',
  'react/jsx-runtime': '^19.0.0',
  'react-dom': '^19.0.0',
  'react-router': '^8.0.0',
  'react-intl': '^12.0.0',
  '@tanstack/react-query': '^5.0.0',
};

/** The sdk's own singletons, by the name that it imports them under. */
const SDK_SINGLETONS = {
  request: '#singletons',
  file: decodeURIComponent(new URL('../src/singletons.ts', import.meta.url).pathname),
  shared: { shareKey: '@valvur/sdk', version: '0.3.0', requiredVersion: '^0.3.0' },
};

const require = createRequire(import.meta.url);

/** The shell provides only the part of React Router that a browser needs. */
const SHARED_ROUTER = {
  import: fileURLToPath(new URL('shared-router.mjs', import.meta.url)),
  version: (require('react-router/package.json') as { version: string }).version,
};

/** The first versions with `light-dark()`, which the colour tokens are written in. */
const BROWSERS = ['chrome >= 123', 'edge >= 123', 'firefox >= 120', 'safari >= 17.5'];

export function shellConfig(own: RsbuildConfig): RsbuildConfig {
  const base = frontendConfig('shell', {
    shared: singletons({}, SHARED_ROUTER),
    experiments: { provideExternalRuntime: true, optimization: { target: 'web' } },
  });
  // Under its own name, federation would answer the import with the shared module itself.
  const alias = { 'whole-react-router': require.resolve('react-router') };
  return mergeRsbuildConfig(base, { resolve: { alias } }, own);
}

/** A remote exposes `src/remote.ts`, and finds its files wherever it is served from. */
export function remoteConfig(name: string): RsbuildConfig {
  const base = frontendConfig(name, {
    filename: 'remoteEntry.[contenthash:8].js',
    exposes: { './remote': './src/remote.ts' },
    shared: singletons({ import: false }),
    experiments: { externalRuntime: true, optimization: { target: 'web' } },
  });
  return mergeRsbuildConfig(base, {
    output: { assetPrefix: 'auto' },
    tools: {
      htmlPlugin: false,
      rspack: (config) => ({ ...config, entry: {} }),
    },
    source: { entry: { index: './src/remote.ts' } },
  });
}

function singletons(options: { import?: false }, router?: typeof SHARED_ROUTER): FederationOptions['shared'] {
  const strict = { singleton: true, strictVersion: true };
  const libraries = Object.entries(SINGLETONS).map(
    ([name, requiredVersion]) =>
      [name, { ...strict, requiredVersion, ...options, ...(name === 'react-router' && router) }] as const,
  );
  const { request, file, shared } = SDK_SINGLETONS;
  return { ...Object.fromEntries(libraries), [request]: { ...strict, ...shared, import: file, ...options } };
}

function frontendConfig(name: string, federation: FederationOptions): RsbuildConfig {
  return {
    plugins: [pluginReact({ splitChunks: false })],
    output: {
      overrideBrowserslist: BROWSERS,
      // The content security policy admits no `data:` fonts.
      dataUriLimit: 0,
      // Each frontend carries its own build of the design system, so class names must not meet.
      cssModules: { localIdentName: `${name}-[local]-[hash:base64:5]` },
    },
    performance: { printFileSize: { detail: false } },
    tools: {
      rspack: {
        output: { uniqueName: name },
        plugins: [
          new ModuleFederationPlugin({ name, dts: false, shareStrategy: 'loaded-first', ...federation }),
        ],
      },
    },
  };
}
