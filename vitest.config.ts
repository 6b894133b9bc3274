import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const LIVE = 'test/e2e/**/*.live.test.ts';

export default defineConfig({
  test: {
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // The tests mostly wait, so there are more workers than cores.
    maxWorkers: Math.min(availableParallelism() + 2, 8),
    maxConcurrency: 2,
    setupFiles: 'test/harness/setup.ts',
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['{packages,test}/**/*.test.ts'], exclude: ['**/{e2e,node_modules}/**'] },
      },
      { extends: true, test: { name: 'quick', include: ['test/e2e/**/*.test.ts'], exclude: [LIVE] } },
      { extends: true, test: { name: 'live', include: [LIVE] } },
    ],
  },
});
