import { expect } from 'vitest';

/** An expectation that waits until it holds. The limit only ends a test that would otherwise hang. */
export const soon = (read) => expect.poll(read, { timeout: 30_000 });
