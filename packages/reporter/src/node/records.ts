import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Env } from '../host.ts';
import { parseJson } from '../parse-json.ts';
import { type RecordStore, recordSchema, type StoredRecord } from '../record.ts';
import { FINISHED_MS } from '../timing.ts';
import { originOf } from './origin.ts';
import { isAlive, processes } from './processes.ts';

/** A record is under 1 KB, unless its folder's path is very long. */
const MAX_RECORD_BYTES = 64 * 1024;

/** It never changes for a process, and a reader needs the folder for each file. */
let space: string | undefined;

/**
 * The folder of this machine's records. It is not in XDG_RUNTIME_DIR, which a logout deletes while agents in tmux go
 * on, and which a cron job lacks.
 */
export function statusFolder(env: Env): string {
  space ??= processes.space();
  return join(env.XDG_CACHE_HOME || join(env.HOME || homedir(), '.cache'), `dirigo-status-${space}`);
}

/** Makes the folder if it is missing. Throws if it is another user's, as after `sudo` with the same HOME. */
export function makeStatusFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (statSync(folder).uid !== process.getuid?.()) throw new Error(`${folder} belongs to another user`);
}

/** Gives `undefined` for a file that is missing, torn or not a record. */
export function readRecord(path: string): StoredRecord | undefined {
  try {
    const stats = lstatSync(path);
    if (!stats.isFile() || stats.size > MAX_RECORD_BYTES) return undefined;
    return parseJson(recordSchema, readFileSync(path, 'utf8'));
  } catch {
    return undefined;
  }
}

/** Removes the old files of dead processes, and gives the live processes that have a file. */
function tidy(folder: string): number[] {
  const live: number[] = [];
  for (const name of readdirSync(folder)) {
    const pid = Number(/^([1-9]\d*)\.(.*\.json|.*\.seen|tmp)$/.exec(name)?.[1]);
    if (!pid) continue;
    const path = join(folder, name);
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (isAlive(pid)) live.push(pid);
    else if (stats?.isFile() && Date.now() - stats.mtimeMs > FINISHED_MS) rmSync(path, { force: true });
  }
  return live;
}

/** The records of the user whose variables are `env`. */
export function recordsOf(env: Env): RecordStore {
  const pathOf = (name: string) => join(statusFolder(env), name);
  return {
    async open(pid, mayBeTool) {
      // The first mark goes out before these look-ups, which start several programs on macOS.
      await setImmediate();
      const agents = existsSync(statusFolder(env)) ? tidy(statusFolder(env)) : [];
      return originOf(pid ?? process.pid, mayBeTool ? agents : []);
    },
    load: (name) => readRecord(pathOf(name)),
    save(name, text) {
      const [path, draft] = [pathOf(name), pathOf(`${process.pid}.tmp`)];
      if (text === undefined) return rmSync(path, { force: true });
      makeStatusFolder(statusFolder(env));
      try {
        writeFileSync(draft, text, { mode: 0o600 });
        renameSync(draft, path);
      } catch (error) {
        // An old state would be wrong, and no file would mean that the agent is gone. An empty one fits on a full disk.
        rmSync(draft, { force: true });
        if (existsSync(path)) truncateSync(path);
        throw error;
      }
    },
  };
}
