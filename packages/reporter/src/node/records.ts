import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir, hostname } from 'node:os';
import { join } from 'node:path';
import type { Env } from '../host.ts';
import type { RecordStore } from '../record.ts';
import { processes } from './processes.ts';

const linux = process.platform === 'linux';

/**
 * The folder of this machine's records. It is not in XDG_RUNTIME_DIR, which a logout deletes while agents in tmux go
 * on, and which a cron job lacks. Linux machines often share a home, whereas a Mac's name changes with its network.
 */
export const statusFolder = (env: Env): string =>
  join(env.XDG_CACHE_HOME || join(env.HOME || homedir(), '.cache'), `dirigo-status-${linux ? hostname() : 'local'}`);

/** Linux counts a process's start from the boot, so a start time means nothing without this. */
export function bootId(): string | undefined {
  try {
    return readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
  } catch {
    return undefined;
  }
}

/** Makes the folder if it is missing. Throws if it is another user's, as after `sudo` with the same HOME. */
export function makeStatusFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (statSync(folder).uid !== process.getuid?.()) throw new Error(`${folder} belongs to another user`);
}

function cwdOf(pid: number): string | undefined {
  try {
    // Asking for another process's folder starts `lsof` on macOS.
    return pid === process.pid ? process.cwd() : processes.cwd(pid);
  } catch {
    return undefined;
  }
}

/** The records of the user whose variables are `env`. */
export function recordsOf(env: Env): RecordStore {
  return {
    originOf: (pid = process.pid) => ({
      boot: bootId(),
      started: processes.startTimes([pid]).get(pid),
      cwd: cwdOf(pid),
      tty: processes.get(pid)?.tty,
      writer: process.pid,
    }),
    save(name, text) {
      const folder = statusFolder(env);
      const [path, draft] = [join(folder, name), join(folder, `${process.pid}.tmp`)];
      if (text === undefined) return rmSync(path, { force: true });
      makeStatusFolder(folder);
      try {
        writeFileSync(draft, text, { mode: 0o600 });
        renameSync(draft, path);
      } catch (error) {
        // On a full disk, no record is better than one with an old state.
        for (const file of [draft, path]) rmSync(file, { force: true });
        throw error;
      }
    },
  };
}
