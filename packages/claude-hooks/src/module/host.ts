import { type Clock, type Host, logLine } from '@dirigo/reporter';
import { name } from '../cli.ts';
import { LOG_BATCH_MS, PROGRAM_TIMEOUT_MS, WRITE_TIMEOUT_MS } from '../timing.ts';
import type { Engine, RunOptions } from './engine.ts';
import { createRecordStore } from './records.ts';

/** With `stty tostop`, a background job's write would otherwise stop its whole process group, the agent included. */
const WRITE = `trap '' TTOU; printf %s "$1" >/dev/tty`;
/** The session's own folder may have been deleted. */
const ANYWHERE = { cwd: '/' };

export interface ModuleHost extends Host {
  flushLog(): Promise<void>;
}

export const pause = (clock: Clock, ms: number) =>
  new Promise<undefined>((resolve) => clock.after(ms, () => resolve(undefined)));

/** A module can open no device and append to no file, so each effect is a short-lived process. */
export function createHost(clock: Clock, run: Engine['process']['run'], logFile: string | undefined): ModuleHost {
  let unlogged = '';
  let logged: Promise<unknown> = Promise.resolve();

  async function exec(argv: readonly string[], options?: RunOptions): Promise<string> {
    const { exitCode, stdout, stderr } = await run(argv, { timeoutMs: PROGRAM_TIMEOUT_MS, ...options });
    if (exitCode !== 0) throw new Error(stderr.trim() || `${argv[0]} exited with ${exitCode}`);
    return stdout;
  }

  async function write(sequences: string): Promise<void> {
    const deadline = clock.now() + WRITE_TIMEOUT_MS;
    try {
      await exec(['/bin/sh', '-c', WRITE, 'sh', sequences], { ...ANYWHERE, timeoutMs: WRITE_TIMEOUT_MS });
      log(`write /dev/tty ${sequences}`);
    } catch (error) {
      if (clock.now() < deadline) throw error;
      await write(sequences);
    }
  }

  async function flushLog(): Promise<void> {
    const stdin = unlogged;
    unlogged = '';
    const append = () => exec(['/bin/sh', '-c', 'umask 077; exec cat >>"$DIRIGO_LOG"'], { stdin });
    // A failure to write the log cannot be reported anywhere.
    if (stdin) logged = logged.then(append).catch(() => {});
    await logged;
  }

  function log(text: string): void {
    if (!logFile) return;
    if (!unlogged) clock.after(LOG_BATCH_MS, flushLog);
    unlogged += logLine(clock.now(), name, text);
  }

  return {
    clock,
    log,
    flushLog,
    records: createRecordStore((script, args, anywhere) =>
      exec(['/bin/sh', '-c', script, 'sh', ...args], anywhere ? ANYWHERE : {}),
    ),
    write,
    async tmux(args) {
      const printed = await exec(['tmux', ...args], ANYWHERE);
      log(`write tmux ${args.join(' ')}`);
      return printed;
    },
    place: () => exec(['/bin/sh', '-c', 'uname -n; ps -o tty= -p $$'], ANYWHERE),
  };
}
