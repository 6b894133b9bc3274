import { type Clock, type Env, type Host, logLine } from '@dirigo/reporter';
import { name } from '../cli.ts';
import { LOG_BATCH_MS, PROGRAM_TIMEOUT_MS, WRITE_TIMEOUT_MS } from '../timing.ts';
import type { Engine, RunOptions } from './engine.ts';
import { createRecordStore } from './records.ts';

/** The session's own folder may have been deleted. */
const ANYWHERE = { cwd: '/' };

export interface ModuleHost extends Host {
  flushLog(): Promise<void>;
  /** The pid, parent, state, terminal and program of every process, as `ps` prints them. It is empty without `ps`. */
  processTable(): Promise<string>;
  /** Those of a process's variables that have these names, or `undefined` if they cannot be read. */
  variablesOf(pid: number, names: string[]): Promise<Env | undefined>;
  attached: {
    variablesOf(pid: number): Promise<Env | undefined>;
    write(tty: string, sequences: string): Promise<void>;
  };
}

interface Options {
  logFile?: string;
  /** The plugin's folder. */
  root: string;
  /** The text of effects.sh. */
  effects: string;
}

export const pause = (clock: Clock, ms: number) =>
  new Promise<undefined>((resolve) => clock.after(ms, () => resolve(undefined)));

/** A module can open no device and append to no file, so each effect is a short-lived process. */
export function createHost(
  clock: Clock,
  run: Engine['process']['run'],
  { logFile, root, effects }: Options,
): ModuleHost {
  let unlogged = '';
  let logged: Promise<unknown> = Promise.resolve();

  async function exec(argv: readonly string[], options?: RunOptions): Promise<string> {
    const { exitCode, stdout, stderr } = await run(argv, { timeoutMs: PROGRAM_TIMEOUT_MS, ...options });
    if (exitCode !== 0) throw new Error(stderr.trim() || `${argv[0]} exited with ${exitCode}`);
    return stdout;
  }

  const effect = (args: string[], options: RunOptions = ANYWHERE) =>
    exec(['/bin/sh', '-c', effects, 'dirigo', ...args], options);

  async function write(tty: string, sequences: string): Promise<void> {
    const deadline = clock.now() + WRITE_TIMEOUT_MS;
    try {
      await effect(['write', tty, sequences], { ...ANYWHERE, timeoutMs: WRITE_TIMEOUT_MS });
      log(`write ${tty} ${sequences}`);
    } catch (error) {
      if (clock.now() < deadline) throw error;
      await write(tty, sequences);
    }
  }

  async function flushLog(): Promise<void> {
    const stdin = unlogged;
    unlogged = '';
    const append = () => effect(['log'], { ...(logFile?.startsWith('/') && ANYWHERE), stdin });
    // A failure to write the log cannot be reported anywhere.
    if (stdin) logged = logged.then(append).catch(() => {});
    await logged;
  }

  function log(text: string): void {
    if (!logFile) return;
    if (!unlogged) clock.after(LOG_BATCH_MS, flushLog);
    unlogged += logLine(clock.now(), name, text);
  }

  async function variablesOf(pid: number, names: string[]): Promise<Env | undefined> {
    const printed = await effect(['variables', `${pid}`, names.join('|')]).catch(() => undefined);
    if (printed === undefined) return undefined;
    return Object.fromEntries([...printed.matchAll(/^(\w+)=(.*)$/gm)].map(([, name, value]) => [name, value]));
  }

  return {
    clock,
    log,
    flushLog,
    variablesOf,
    processTable: () => effect(['processes']).catch(() => ''),
    records: createRecordStore(
      (...args) => exec(['/bin/sh', `${root}/origin.sh`, ...args]),
      (...args) => effect(args),
    ),
    write: (sequences) => write('/dev/tty', sequences),
    attached: { variablesOf: (pid) => variablesOf(pid, ['LC_DIRIGO_ACTIVITY', 'VTE_VERSION']), write },
    async tmux(args) {
      const printed = await exec(['tmux', ...args], ANYWHERE);
      log(`write tmux ${args.join(' ')}`);
      return printed;
    },
    place: () => effect(['place']),
  };
}
