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
      { test: { ...shared, name: 'deploy', include: ['tools/deploy/src/**/*.deploy.spec.ts'] } },
      // It installs and builds the whole repository again.
      {
        test: {
          ...shared,
          name: 'git-install',
          include: ['tools/deploy/src/**/*.git.spec.ts'],
          testTimeout: 900_000,
        },
      },
    ],
  },
});
