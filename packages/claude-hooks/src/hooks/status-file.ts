import { type FSWatcher, readFileSync, statSync, watch } from 'node:fs';
import { join } from 'node:path';
import type { Env, Log } from '@dirigo/reporter';
import * as z from 'zod/mini';
import { stateSchema } from '../events.ts';

const MAX_BYTES = 64 * 1024;
/** It is rewritten in place, so a read can find it torn. One that stays so has another format. */
const TORN_MS = 250;
const POLL_MS = 500;

const fileSchema = z.extend(z.partial(stateSchema), { sessionId: z.string() });
export type StatusFile = z.infer<typeof fileSchema>;

/** Where a running Claude Code says what it is doing. The format is internal. */
export const statusPathOf = (pid: number, env: Env): string =>
  join(env.CLAUDE_CONFIG_DIR || join(env.HOME ?? '', '.claude'), 'sessions', `${pid}.json`);

function read(path: string): StatusFile | undefined {
  try {
    return statSync(path).size > MAX_BYTES ? undefined : fileSchema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return undefined;
  }
}

/** Tells of each change, and gives `undefined` while the file is gone or unreadable. */
export function watchStatusFile(path: string, log: Log, onChange: (file: StatusFile | undefined) => void) {
  let watcher: FSWatcher | undefined;
  let timer: NodeJS.Timeout | undefined;
  let last: string | undefined;

  function look(patient = true): void {
    clearTimeout(timer);
    // Anew each time, since the file may have been replaced.
    const stale = watcher;
    try {
      watcher = watch(path, () => look()).on('error', (error) => log(`error: ${error}`));
    } catch {
      watcher = undefined;
    }
    stale?.close();
    const file = read(path);
    if (!file && patient) {
      timer = setTimeout(look, TORN_MS, false);
      return;
    }
    if (!watcher) timer = setTimeout(look, POLL_MS);
    const text = JSON.stringify(file ?? null);
    if (text === last) return;
    last = text;
    if (!file) log(`cleared: ${path} is gone, or in an unknown format`);
    onChange(file);
  }

  return {
    look,
    close() {
      clearTimeout(timer);
      watcher?.close();
    },
  };
}
