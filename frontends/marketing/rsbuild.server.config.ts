import type { RsbuildConfig } from '@rsbuild/core';
import { pluginReact } from '@rsbuild/plugin-react';
import browserConfig from './rsbuild.config.ts';

/** The renderer: two files that run without node_modules. */
const config: RsbuildConfig = {
  plugins: [pluginReact({ splitChunks: false })],
  source: { entry: { main: './src/server/main.ts', render: './src/server/render.tsx' } },
  splitChunks: false,
  output: {
    target: 'node',
    module: true,
    distPath: { root: 'dist-server' },
    filename: { js: '[name].mjs' },
    // Pictures are named as in the browser's build, which is where they are served from.
    assetPrefix: '/remotes/marketing/',
    dataUriLimit: 0,
    emitAssets: false,
    // The HTML must use the very class names that the browser's stylesheets do.
    cssModules: browserConfig.output?.cssModules,
  },
  performance: { printFileSize: false },
  tools: { rspack: { module: { parser: { javascript: { dynamicImportMode: 'eager' } } } } },
};

export default config;
