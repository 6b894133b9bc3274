// What a Codex process's arguments tell. They come joined by spaces, so a prompt's words can look like options.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ProcessInfo } from '@dirigo/reporter/node';

/** The program's path may hold spaces, but ` /` starts an argument, as in `node /usr/bin/codex`. */
const CODEX = /^(?:(?:(?! \/).)*?\/)?codex(?:-(?:x86_64|aarch64)\S*)?( .*|)$/s;
/** Options, each with at most one value, come before the subcommand. */
const OPTIONS = '^(?: -\\S+(?: [^-\\s]\\S*)??)*?';
const HEADLESS = new RegExp(`${OPTIONS} (?:exec|e|review(?= --))(?: |$)`);

/** Begins with a space unless empty. `undefined` for a process that is not Codex. */
export const argumentsOf = ({ command }: ProcessInfo): string | undefined => CODEX.exec(command)?.[1];

export const isHeadless = (info: ProcessInfo): boolean => HEADLESS.test(argumentsOf(info) ?? '');

/** The server on the default socket, which every TUI of one `CODEX_HOME` joins. */
export const isDaemon = (info: ProcessInfo): boolean => / app-server .*--listen unix:\/\/( |$)/.test(info.command);

/** Any other app server works for an editor or for remote TUIs. Its own terminal, if it has one, is not theirs. */
export const isServer = (info: ProcessInfo): boolean => / app-server(?: -|$)/.test(argumentsOf(info) ?? '');

/** Whether it was started to open an old thread. */
export const reopens = (info: ProcessInfo): boolean => / (?:resume|agents)(?: |$)/.test(argumentsOf(info) ?? '');

/** The folders that it may have been started for. A TUI does not move to the one that `--cd` names. */
export function foldersOf(info: ProcessInfo, cwd: string): string[] {
  const words = / (?:--cd[ =]|-C ?)(.*)/s.exec(argumentsOf(info) ?? '')?.[1]?.split(' ') ?? [];
  const named = words.map((_, index) => resolve(cwd, words.slice(0, index + 1).join(' '))).filter(existsSync);
  return named.length > 0 ? named : [cwd];
}
