import type { ZodMiniType } from 'zod/mini';

/** Returns `undefined` for bad input, because the errors of `JSON.parse` and zod would quote the user's text. */
export function parseJson<T>(schema: ZodMiniType<T>, json: string): T | undefined {
  try {
    return schema.safeParse(JSON.parse(json)).data;
  } catch {
    return undefined;
  }
}
