import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,test}/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // States are judged against the screen within 1 s, which a starved machine cannot keep.
    maxWorkers: 2,
    maxConcurrency: 2,
  },
});
