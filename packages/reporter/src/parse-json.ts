import type { ZodMiniType } from 'zod/mini';

/** `undefined` for anything else. The errors of `JSON.parse` and zod would quote the user's text in the log. */
export function parseJson<T>(schema: ZodMiniType<T>, json: string): T | undefined {
  try {
    return schema.safeParse(JSON.parse(json)).data;
  } catch {
    return undefined;
  }
}
