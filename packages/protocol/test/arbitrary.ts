import fc from 'fast-check';

/** The seed is fixed, so that a failure can be reproduced. */
export const SEED = 7501;

/** Splits bytes into chunks, cycling through these sizes. */
export function cut(bytes: Uint8Array, sizes: number[]) {
  const chunks: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; at += chunks.at(-1).length) {
    chunks.push(bytes.subarray(at, at + sizes[chunks.length % sizes.length]));
  }
  return chunks;
}

export const chunkSizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 8 });
