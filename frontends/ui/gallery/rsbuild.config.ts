import { defineConfig } from '@rsbuild/core';
import { pluginReact } from '@rsbuild/plugin-react';

export default defineConfig({
  root: import.meta.dirname,
  plugins: [pluginReact()],
  environments: {
    gallery: {
      source: { entry: { index: './index.tsx' } },
      html: { template: './index.html', title: 'Design system · Valvur' },
    },
    other: {
      source: { entry: { index: { import: './other-frontend.tsx', html: false } } },
      splitChunks: false,
      output: { distPath: { root: 'dist/other', js: '' }, filenameHash: false },
    },
  },
  server: { host: '127.0.0.1' },
  output: {
    overrideBrowserslist: ['chrome >= 123', 'firefox >= 120', 'safari >= 17.5'],
    // The content security policy admits no `data:` fonts.
    dataUriLimit: 0,
  },
  performance: { printFileSize: false },
});
