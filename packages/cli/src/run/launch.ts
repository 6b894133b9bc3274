// Node can neither lower a limit nor pass on bytes that are not UTF-8, so a shell starts the command. But a shell drops
// or changes some variables, and a command line shows them to every user. So each travels as the value of a numbered
// variable, and `env -S` puts them back.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, SOURCE } from '@dirigo/installer';
import { processes } from '@dirigo/reporter/node';

/** macOS has dash too. Its `sh` is a bash of 2007, on which the scripts are untested. */
export const SHELL = process.env.DIRIGO_TEST_SHELL ?? (existsSync('/bin/dash') ? '/bin/dash' : '/bin/sh');
export const scriptOf = (name: string): string => join(SOURCE, 'bin/run', name);

/** What start.sh takes. */
export interface Launch {
  command: string[];
  env: Record<string, string | undefined>;
}

/** Node puts U+FFFD in the place of bytes that are not UTF-8. */
const isMangled = (words: string[]): boolean => [...words, ...pairsOf(process.env)].join().includes('\uFFFD');

const pairsOf = (env: NodeJS.ProcessEnv): string[] => Object.entries(env).map(([name, value]) => `${name}=${value}`);

/** In the form of printf's `%b`. */
const escaped = (bytes: Buffer): string =>
  bytes.toString('latin1').replace(/[\\\x80-\xff]/g, (byte) => `\\0${byte.charCodeAt(0).toString(8)}`);

function carry(pairs: string[]) {
  const names = pairs.map((_, at) => `DIRIGO_${at}`);
  const variables = Object.fromEntries(names.map((name, at) => [name, pairs[at]]));
  return { names, variables, split: ['-i', '--', ...names.map((name) => `\${${name}}`)].join(' ') };
}

/** BusyBox's `env` has no `-S`. */
function canCarry(): boolean {
  const pairs = [`a.b=it's "one" \\ word, of some length`, 'c='];
  const { variables, split } = carry(pairs);
  const { stdout } = spawnSync('/usr/bin/env', ['-S', split, '/usr/bin/env'], { env: variables, encoding: 'utf8' });
  return stdout === `${pairs.join('\n')}\n`;
}

function pathOf(program: string): string {
  try {
    return (!program.includes('/') && findProgram(program)) || program;
  } catch {
    // The PATH has a relative folder, and the present one has been deleted.
    return program;
  }
}

/** If the hard limits differ, a limit was set after the parent started this process, as `prlimit` does. */
function parentsLimit(): string | undefined {
  const parent = processes.openFilesLimit(process.ppid);
  return parent?.hard === processes.openFilesLimit(process.pid)?.hard ? parent?.soft : undefined;
}

/** `env` would take a name with `=` for a variable. */
const canLaunch = ([program = '']: string[]): boolean => !program.includes('=') && canCarry();

/** Whether the command would get its arguments and variables byte for byte. */
export const isExact = (command: string[]): boolean =>
  canLaunch(command) && (!isMangled(command) || processes.rawStrings() !== undefined);

/** Returns `undefined` where start.sh cannot be used. `added` are variables to set. */
export function launchOf(command: string[], added: Record<string, string> = {}): Launch | undefined {
  const [program = ''] = command;
  if (!canLaunch(command)) return undefined;
  // Node has raised its own limit on open files, so the shell's functions pass theirs.
  const { DIRIGO_OPEN_FILES, ...env } = process.env;
  // A shell sets `_` to the program that it starts.
  const pairs = pairsOf({ ...env, ...(env._ && { _: pathOf(program) }), ...added });
  const raw = isMangled(command) ? processes.rawStrings() : undefined;
  const rawArguments = raw?.argv.slice(-command.length);
  const rawPair = (pair: string) => raw?.env.find((bytes) => `${bytes}` === pair) ?? Buffer.from(pair);
  const { names, variables, split } = carry(raw ? pairs.map(rawPair).map(escaped) : pairs);
  return {
    command: rawArguments?.map(escaped) ?? command,
    env: {
      ...variables,
      DIRIGO_VARIABLES: split,
      DIRIGO_ESCAPED: raw && names.join(' '),
      DIRIGO_OPEN_FILES: DIRIGO_OPEN_FILES ?? parentsLimit(),
      PATH: process.env.PATH,
    },
  };
}
