import { defineConfig } from 'vitest/config';

/** A mark must come within 1 s of the screen, which an overloaded machine cannot manage. CI's machines may be slow. */
const AT_ONCE = process.env.CI ? { files: 1, scenarios: 1 } : { files: 3, scenarios: 2 };
/** The scenarios are one file that plays two at once, so they come last, with only the walk beside them. */
const LAST = ['test/e2e/scenarios.test.ts', 'test/e2e/walk.test.ts'];

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: AT_ONCE.files,
    maxConcurrency: AT_ONCE.scenarios,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['{packages,test}/**/*.test.ts'], exclude: ['**/{e2e,node_modules}/**'] },
      },
      { extends: true, test: { name: 'e2e', include: ['test/e2e/**/*.test.ts'], exclude: LAST } },
      { extends: true, test: { name: 'scenarios', include: LAST, sequence: { groupOrder: 1 } } },
    ],
  },
});
