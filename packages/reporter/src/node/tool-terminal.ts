import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Env } from '../host.ts';

declare global {
  /** A fixed set of `toolVariables`, which the bundler fills in for a plugin that was installed without `setup`. */
  var DIRIGO_TOOL_VARIABLES: string[] | undefined;
}

/** `setup` stores the variables of every CLI, outside the plugins' folders. */
function stored({ XDG_DATA_HOME, HOME }: Env): string[] {
  try {
    const file = join(XDG_DATA_HOME || join(HOME || homedir(), '.local/share'), 'dirigo/bin/cli-variables');
    return readFileSync(file, 'utf8').match(/(?<=^tool )\S+/gm) ?? [];
  } catch {
    return [];
  }
}

/** Whether another agent started this process as a tool. Only that agent's model reads the terminal of a tool. */
export const isToolTerminal = (env: Env): boolean =>
  [...(globalThis.DIRIGO_TOOL_VARIABLES ?? []), ...stored(env)].some((variable) => {
    const [name = '', value] = variable.split('=');
    return value ? env[name] === value : Boolean(env[name]);
  });
