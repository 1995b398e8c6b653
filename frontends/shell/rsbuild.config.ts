import { defineConfig } from '@rsbuild/core';
import { shellConfig } from '@valvur/sdk/build';
import { pluginAppManifests } from './build/app-manifest.ts';
import { pluginPageManifest } from './build/page-manifest.ts';

export default defineConfig({
  environments: {
    web: shellConfig({
      html: { template: './src/index.html' },
      plugins: [pluginPageManifest(), pluginAppManifests()],
    }),
    // A browser looks for a new worker at the address it registered, whose folder is also the worker's scope.
    worker: {
      source: { entry: { 'service-worker': './worker/service-worker.ts' } },
      output: { target: 'web-worker', distPath: { js: '' }, filenameHash: false },
    },
  },
});
