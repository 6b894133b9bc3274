// What the command line of a Codex process says about it.
import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { ProcessInfo } from '@dirigo/reporter/node';
import { argumentsOf } from './cli.ts';

export const isCodex = ({ argv: [program = ''] }: ProcessInfo): boolean =>
  /^codex(-(x86_64|aarch64)\S*)?$/.test(basename(program));

/** Whether it was started to open an old thread. */
export const reopens = ({ argv }: ProcessInfo): boolean =>
  ['resume', 'agents'].includes(argumentsOf(argv.slice(1)).words[0] ?? '');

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
