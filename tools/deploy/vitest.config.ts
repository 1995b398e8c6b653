import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const shared = {
  fsModuleCache: false,
  setupFiles: ['tools/testing/src/own-ports.ts'],
  testTimeout: 180_000,
  hookTimeout: 300_000,
  expect: { poll: { timeout: 60_000, interval: 100 } },
};

export default defineConfig({
  root: join(import.meta.dirname, '../..'),
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          ...shared,
          name: 'deploy',
          globalSetup: ['tools/deploy/src/test/get-programs.ts'],
          include: ['tools/deploy/src/**/*.deploy.spec.ts'],
        },
      },
      // Before a release: they build the whole repository again, and wait for a cluster's elections.
      {
        test: {
          ...shared,
          name: 'release',
          include: ['tools/deploy/src/**/*.release.spec.ts'],
          testTimeout: 900_000,
        },
      },
    ],
  },
});
