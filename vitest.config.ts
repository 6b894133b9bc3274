import { basename } from 'node:path';
import { defineConfig } from 'vitest/config';

/** A mark must come within 1 s of the screen, which an overloaded machine cannot manage. CI's machines may be slow. */
const AT_ONCE = process.env.CI ? 1 : 2;
/** Each of these fills two cores by itself, so it runs alone. */
const ALONE = ['test/e2e/codex/tabs.test.ts', 'test/e2e/scenarios.test.ts'];

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: AT_ONCE,
    maxConcurrency: AT_ONCE,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['{packages,test}/**/*.test.ts'], exclude: ['**/{e2e,node_modules}/**'] },
      },
      { extends: true, test: { name: 'e2e', include: ['test/e2e/**/*.test.ts'], exclude: ALONE } },
      ...ALONE.map((file, index) => ({
        extends: true as const,
        test: { name: basename(file, '.test.ts'), include: [file], sequence: { groupOrder: index + 1 } },
      })),
    ],
  },
});
