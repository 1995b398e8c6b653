import { defineConfig } from 'vitest/config';
import { SharedStackLast } from './tools/testing/src/shared-stack-last.ts';

// Vitest's disk cache ignores changes to tsconfig, and can pass a test that should fail.
const shared = { fsModuleCache: false, setupFiles: ['tools/testing/src/own-ports.ts'] };

// Loading the contracts and Nest anew for each file would take longer than these tests do. So a test
// must put back any global that it changes. They often wait, which leaves room for a third worker.
const inProcess = { ...shared, isolate: false, maxWorkers: 3 };

export default defineConfig({
  test: {
    sequence: { sequencer: SharedStackLast },
    projects: [
      { test: { ...inProcess, name: 'unit', include: ['**/*.unit.spec.{ts,tsx,mjs}'], exclude: ignored() } },
      {
        test: {
          ...inProcess,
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
          // Two browsers with their stacks are all that two cores can carry.
          maxWorkers: 2,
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
