// Finds the TUIs that may be a daemon's clients. One too many can only make Dirigo silent, so it errs that way.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Env } from '@dirigo/reporter';
import { type ProcessInfo, processes } from '@dirigo/reporter/node';
import type { Client } from './link.ts';
import { foldersOf, isCodex, reopens } from './process.ts';

export const realPath = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));
export const homeOf = (env: Env = {}): string => realPath(env.CODEX_HOME || join(env.HOME ?? '', '.codex'));
export const modifiedAt = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.mtimeMs;

/** When each connection that is still open was first seen, by pid and address. */
let firstSeen = new Map<string, number>();

/** npm's launcher, and any other wrapper, is the parent of the TUI. */
function terminalProcesses(daemon: ProcessInfo): ProcessInfo[] {
  const all = processes.list().filter((info) => info.tty && info.pid !== daemon.pid && isCodex(info));
  return all.filter(({ pid }) => !all.some(({ parent }) => parent === pid));
}

export function findClients(daemon: ProcessInfo, home: string): Client[] {
  const found = terminalProcesses(daemon);
  const files = processes.openFiles(found.map(({ pid }) => pid));
  const [before, now] = [firstSeen, Date.now()];
  firstSeen = new Map();

  return found.flatMap((info) => {
    const names = files.get(info.pid) ?? [];
    // `--no-daemon`, `exec` and most `-c` overrides run their own threads.
    if (names.some((name) => /\/thread-writer-locks\/|\/rollout-.*\.jsonl$/.test(name))) return [];
    // Every Codex process makes this file as it starts. `ps` gives a start only to the second.
    const lock = names.map((name) => /\/tmp\/arg0[^/]*\/codex-arg0\w+\/\.lock$/.exec(name)?.[0]).find(Boolean);
    const launchedAt = lock ? modifiedAt(join(home, lock)) : undefined;
    if (launchedAt === undefined && homeOf(processes.env(info.pid)) !== home) return [];
    const accepted = names.filter((name) => name.includes('->') && names.includes(name.replace(/->.*/, '')));
    const connections = accepted.map((name) => {
      const key = `${info.pid} ${name}`;
      const at = before.get(key) ?? now;
      firstSeen.set(key, at);
      return at;
    });
    return {
      pid: info.pid,
      launchedAt,
      connections,
      reopens: reopens(info),
      names: (session) => info.command.includes(session),
      isIn: (folder) => foldersOf(info, processes.cwd(info.pid) ?? '/').some((own) => realPath(own) === folder),
    };
  });
}
