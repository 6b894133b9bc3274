// Runs before each test file, so that `needs.ts` can say which file it skips.
import { expect } from 'vitest';

process.env.DIRIGO_TEST_FILE = expect.getState().testPath;
