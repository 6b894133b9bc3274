import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const LIVE = 'test/e2e/**/*.live.test.ts';
const EDITOR = 'test/e2e/vscode/*.live.test.ts';

const project = (name: string, include: string, exclude?: string, groupOrder = 0) => ({
  test: {
    name,
    include: [include],
    exclude: ['**/node_modules/**', ...(exclude ? [exclude] : [])],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxConcurrency: 2,
    sequence: { groupOrder },
    setupFiles: 'test/harness/setup.ts',
  },
});

export default defineConfig({
  test: {
    // The tests mostly wait, so there are more workers than cores.
    maxWorkers: Math.min(availableParallelism() + 2, 8),
    projects: [
      project('unit', '{packages,test}/**/*.test.ts', 'test/e2e/**'),
      project('quick', 'test/e2e/**/*.test.ts', LIVE),
      project('live', LIVE, EDITOR),
      // An editor in a browser needs two cores to itself, so it comes after the rest.
      project('editor', EDITOR, undefined, 1),
    ],
  },
});
