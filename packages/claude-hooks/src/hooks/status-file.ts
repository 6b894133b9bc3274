import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Env, type Log, parseJson } from '@dirigo/reporter';
import * as z from 'zod/mini';
import { stateSchema } from '../events.ts';
import { TORN_FILE_MS } from '../timing.ts';

const MAX_BYTES = 64 * 1024;

const fileSchema = z.extend(z.partial(stateSchema), {
  sessionId: z.string(),
  version: z.optional(z.string()),
  parkedJobId: z.optional(z.string()),
});
export type StatusFile = z.infer<typeof fileSchema>;

export const configOf = (env: Env): string => env.CLAUDE_CONFIG_DIR || join(env.HOME ?? '', '.claude');

/** Where a running Claude Code says what it is doing. The format is internal. */
export const statusPathOf = (pid: number, env: Env): string => join(configOf(env), 'sessions', `${pid}.json`);

/** Returns `undefined` for a file that is missing, half written, too large or in another format. */
export function readJson<Content>(schema: z.ZodMiniType<Content>, path: string): Content | undefined {
  try {
    return statSync(path).size <= MAX_BYTES ? parseJson(schema, readFileSync(path, 'utf8')) : undefined;
  } catch {
    return undefined;
  }
}

export const versionOf = (pid: number, env: Env) => readJson(fileSchema, statusPathOf(pid, env))?.version;

/** Each `look()` reports a change, if there is one. It reports `undefined` when the file is gone or unreadable. */
export function readStatusFile(path: string, log: Log, onChange: (file: StatusFile | undefined) => void) {
  let timer: NodeJS.Timeout | undefined;
  let last: string | undefined;

  function look(mayRetry = true): void {
    clearTimeout(timer);
    const file = readJson(fileSchema, path);
    if (!file && mayRetry) {
      timer = setTimeout(look, TORN_FILE_MS, false);
      return;
    }
    const text = JSON.stringify(file ?? null);
    if (text === last) return;
    last = text;
    if (!file) log(`cleared: ${path} is gone, or in an unknown format`);
    onChange(file);
  }

  return { look, close: () => clearTimeout(timer) };
}
