import { defineConfig } from 'vitest/config';

/** A mark must come within 1 s of the screen, which an overloaded machine cannot manage. CI's machines may be slow. */
const AT_ONCE = process.env.CI ? { files: 1, scenarios: 1 } : { files: 3, scenarios: 2 };
/** These groups follow the other files, one after the other. */
const GROUPS = {
  // On a busy machine, `lsof` over eight TUIs can make a mark late.
  tabs: ['test/e2e/codex/tabs.test.ts'],
  // The scenarios play two at once, which leaves room for only one more file.
  scenarios: ['test/e2e/scenarios.test.ts', 'test/e2e/walk.test.ts'],
};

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
      {
        extends: true,
        test: { name: 'e2e', include: ['test/e2e/**/*.test.ts'], exclude: Object.values(GROUPS).flat() },
      },
      ...Object.entries(GROUPS).map(([name, include], index) => ({
        extends: true as const,
        test: { name, include, sequence: { groupOrder: index + 1 } },
      })),
    ],
  },
});
