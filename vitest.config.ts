import { defineConfig } from 'vitest/config';

const SCENARIOS = 'test/e2e/scenarios.test.ts';

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // A mark must come within 1 s of the screen, which an overloaded machine cannot manage.
    maxWorkers: 2,
    maxConcurrency: 2,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['{packages,test}/**/*.test.ts'], exclude: ['**/{e2e,node_modules}/**'] },
      },
      { extends: true, test: { name: 'e2e', include: ['test/e2e/**/*.test.ts'], exclude: [SCENARIOS] } },
      // This file plays two scenarios at a time, so it runs alone, after the others.
      { extends: true, test: { name: 'scenarios', include: [SCENARIOS], sequence: { groupOrder: 1 } } },
    ],
  },
});
