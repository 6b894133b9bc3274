// What the files in `CODEX_HOME` say about which threads are open.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Env } from '@dirigo/reporter';
import type { Opening } from './link.ts';

export const realPath = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));
export const homeOf = (env: Env = {}): string => realPath(env.CODEX_HOME || join(env.HOME ?? '', '.codex'));
export const modifiedAt = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.mtimeMs;
export const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/** A TUI writes an empty file here, named for the thread, each time that it opens one. */
export const markersOf = (home: string): string => join(home, 'tui-thread-reference-capabilities');
/** The process that runs a thread holds a lock file here for as long as the thread is loaded. */
const locksOf = (home: string): string => join(home, 'thread-writer-locks');

export const openingOf = (home: string, session: string): Opening => ({
  loadedAt: modifiedAt(join(locksOf(home), `${session}.lock`)),
  openedAt: modifiedAt(join(markersOf(home), session)),
});

/** `openFiles` are those of the processes that run threads. */
export function openingsOf(home: string, openFiles: string[]): Opening[] {
  const hasRollout = (session: string) => openFiles.some((path) => path.endsWith(`-${session}.jsonl`));
  const marked = new Set(namesIn(markersOf(home)));
  const loaded = namesIn(locksOf(home)).flatMap((name) =>
    /^[\da-f-]+\.lock$/.test(name) ? basename(name, '.lock') : [],
  );
  return [
    ...[...marked].map((session) => ({ openedAt: modifiedAt(join(markersOf(home), session)) })),
    ...loaded.flatMap((session) =>
      marked.has(session) ? [] : { ...openingOf(home, session), hasRollout: hasRollout(session) },
    ),
  ];
}
