import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Env } from '../host.ts';

/**
 * The `toolVariables` that a plugin knows without `dirigo setup`. Add none: that would change every plugin, and a
 * changed byte makes some CLIs ask for trust again. A later CLI's variables come from the store.
 */
const BUILT_IN = ['CODEX_THREAD_ID', 'GEMINI_CLI=1', 'GROK_AGENT=1'];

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
  [...BUILT_IN, ...stored(env)].some((variable) => {
    const [name = '', value] = variable.split('=');
    return value ? env[name] === value : Boolean(env[name]);
  });
