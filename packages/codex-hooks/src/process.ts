// What the command line and the open files of a process say about it.
import { existsSync } from 'node:fs';
import { uptime } from 'node:os';
import { basename, resolve } from 'node:path';
import { type ProcessInfo, processes } from '@dirigo/reporter/node';
import { argumentsOf } from './cli.ts';
import { TICK_MS } from './timing.ts';

/** Packagers rename the program, to `codex-unwrapped` or `.codex-wrapped`. Codex's own helpers have longer names. */
export const isNamedCodex = ({ argv: [program = ''] }: ProcessInfo): boolean =>
  /^\.?codex([-_.](\w+|(x86_64|aarch64)\S*))?$/.test(basename(program));

/** Most processes in a terminal are these. Listing their open files would only delay the first mark. */
export const isLauncher = ({ argv: [program = ''] }: ProcessInfo): boolean =>
  /^-?((ba|da|z|fi)?sh|node|login|tmux)$/.test(basename(program));

/**
 * Whatever its name, Codex makes this file as it starts and keeps it open, unless its home is in the temporary folder.
 * The path that this gives is relative to the home.
 */
export const launchLockOf = (files: string[]): string | undefined =>
  files.map((name) => /\/(tmp\/arg0[^/]*\/codex-arg0\w+\/\.lock)$/.exec(name)?.[1]).find(Boolean);

/** When it started, in milliseconds since the epoch. This stands in for the time of a missing launch lock. */
export function startOf({ pid }: ProcessInfo): number | undefined {
  const started = processes.startTimes([pid]).get(pid) ?? '';
  if (/^\d+$/.test(started)) return Date.now() - uptime() * 1000 + Number(started) * TICK_MS;
  return Date.parse(`${started} UTC`) || undefined;
}

export const filesOf = (pid: number): string[] => processes.openFiles([pid]).get(pid) ?? [];

export const isCodex = (info: ProcessInfo): boolean => isNamedCodex(info) || Boolean(launchLockOf(filesOf(info.pid)));

const wordsOf = ({ argv }: ProcessInfo): string[] => argumentsOf(argv.slice(1)).words;

/** Whether it was started to open an old thread, or a copy of one. */
export const reopens = (info: ProcessInfo): boolean => ['resume', 'fork', 'agents'].includes(wordsOf(info)[0] ?? '');

export const resumes = (info: ProcessInfo, session: string): boolean =>
  wordsOf(info).slice(0, 2).join(' ') === `resume ${session}`;

/** The folders that it may have been started for. A TUI does not move to the one that `--cd` names. */
export function foldersOf({ argv }: ProcessInfo, cwd: string): string[] {
  const { options } = argumentsOf(argv.slice(1));
  const named = options.get('--cd') ?? options.get('-C');
  if (named === undefined) return [cwd];
  // `ps` splits a folder's name at its spaces, so the words that follow may belong to it.
  const rest = argv.slice(argv.findIndex((word) => word.endsWith(named)) + 1);
  const names = [named, ...rest.map((_, last) => [named, ...rest.slice(0, last + 1)].join(' '))];
  const folders = names.map((name) => resolve(cwd, name)).filter(existsSync);
  return folders.length > 0 ? folders : [cwd];
}
