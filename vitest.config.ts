import { defineConfig } from 'vitest/config';

// Vitest's disk cache ignores changes to tsconfig, and can pass a test that should fail.
const shared = { fsModuleCache: false, setupFiles: ['tools/testing/src/own-ports.ts'] };

export default defineConfig({
  test: {
    // An end-to-end file runs a whole stack, and two are all that two cores can carry.
    maxWorkers: 2,
    projects: [
      { test: { ...shared, name: 'unit', include: ['**/*.unit.spec.{ts,tsx,mjs}'], exclude: ignored() } },
      {
        test: {
          ...shared,
          name: 'integration',
          include: ['**/*.int.spec.{ts,mjs}'],
          exclude: ignored(),
          globalSetup: ['tools/testing/src/global-setup.ts'],
          testTimeout: 60_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 30_000, interval: 25 } },
        },
      },
      {
        test: {
          ...shared,
          name: 'e2e',
          include: ['**/*.e2e.spec.ts'],
          exclude: ignored(),
          globalSetup: ['tools/testing/src/shared-stack-host.ts'],
          sequence: { groupOrder: 1 },
          testTimeout: 120_000,
          hookTimeout: 180_000,
          expect: { poll: { timeout: 30_000, interval: 100 } },
        },
      },
    ],
  },
});

function ignored(): string[] {
  return ['**/node_modules/**', '.toolchain/**', '.nx/**', '.data/**'];
}
