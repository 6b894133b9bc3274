import { type ExecFileException, type ExecFileOptions, execFile } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import * as z from 'zod/mini';
import { COMMAND_TIMEOUT_MS } from './timing.ts';

const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export const findProgram = (name: string): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => resolve(folder, name))
    .find(isProgram);

type Where = Pick<ExecFileOptions, 'cwd' | 'env'>;

/** Runs a command with no input, and returns its output. If it fails, the error quotes what it printed. */
export async function ask([program = '', ...args]: string[], where: Where = {}): Promise<string> {
  const options = {
    ...where,
    timeout: COMMAND_TIMEOUT_MS,
    killSignal: 'SIGKILL',
    maxBuffer: MAX_OUTPUT_BYTES,
  } as const;
  try {
    const running = promisify(execFile)(program, args, options);
    running.child.stdin?.end();
    return (await running).stdout;
  } catch (error) {
    const { killed, stderr, stdout, code, signal } = error as ExecFileException;
    // A stream may hold nothing but a colour reset.
    const cause = [stderr, stdout].map((text = '') => stripVTControlCharacters(text).trim()).find(Boolean);
    const how = killed ? `took over ${COMMAND_TIMEOUT_MS / 1000} s` : `failed: ${cause ?? code ?? signal}`;
    throw new Error(`\`${[program, ...args].join(' ')}\` ${how}`);
  }
}

export async function askJson<T>(command: string[], schema: z.ZodMiniType<T>): Promise<T> {
  const printed = await ask(command);
  try {
    return z.parse(schema, JSON.parse(printed));
  } catch {
    throw new Error(`\`${command.join(' ')}\` printed a format that this version of Dirigo does not know`);
  }
}

export const versionIn = (text: string): string => /\d+(\.\d+)+(-[\w.]+)?/.exec(text)?.[0] ?? 'unknown';

const versions = new Map<string, Promise<string>>();

/** Asks each program once, since some take a second to answer. */
export function versionOf(program: string): Promise<string> {
  const version = versions.get(program) ?? ask([program, '--version']).then(versionIn);
  versions.set(program, version);
  return version;
}

/** Asks outside any project, where a version manager's shim may have nothing to run. */
export const versionOutside = (program: string): Promise<string | undefined> =>
  ask([program, '--version'], { cwd: '/' }).then(versionIn, () => undefined);

export const isOlder = (version: string, than: string): boolean =>
  version.localeCompare(than, 'en', { numeric: true }) < 0;
