import { execFile } from 'node:child_process';
import type { Env } from '@dirigo/reporter';
import { PROGRAM_TIMEOUT_MS } from './timing.ts';

/**
 * Gives what a program printed, or `undefined` if it is missing, failed or hung. `env` adds to our variables. A desktop
 * key starts us with a short PATH, so a caller adds the agent's.
 */
export const ask = (program: string, args: string[], env: Env = {}, timeout = PROGRAM_TIMEOUT_MS) =>
  new Promise<string | undefined>((resolve) => {
    const PATH = [process.env.PATH, env.PATH].filter(Boolean).join(':');
    // A tmux client that gets SIGTERM exits with 0, which would read as an empty answer.
    const options = { env: { ...process.env, ...env, PATH }, timeout, killSignal: 'SIGKILL' } as const;
    execFile(program, args, options, (error, stdout) => resolve(error ? undefined : stdout));
  });
