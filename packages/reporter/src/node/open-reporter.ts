import { execFile } from 'node:child_process';
import { hostname } from 'node:os';
import { promisify } from 'node:util';
import type { Agent, Clock, Host, Log } from '../host.ts';
import { createReporter, type Reporter, type ReporterOptions } from '../reporter.ts';
import { CLOSE_TIMEOUT_MS, PROGRAM_TIMEOUT_MS } from '../timing.ts';
import { processes } from './processes.ts';
import { openTerminal } from './terminal.ts';

export const clock: Clock = {
  now: () => Date.now(),
  after(ms, call) {
    const timer = setTimeout(call, ms);
    return () => clearTimeout(timer);
  },
};

/** Runs `tmux` as the agent would: with its `PATH`, and on the server that its `TMUX` names. */
export function tmuxOf({ env }: Pick<Agent, 'env'>, log: Log): Host['tmux'] {
  return async (args) => {
    const { stdout } = await promisify(execFile)('tmux', args, { env: { ...env }, timeout: PROGRAM_TIMEOUT_MS });
    log(`write tmux ${args.join(' ')}`);
    return stdout;
  };
}

export const placeOf = (pid = process.pid): string => `${hostname()} ${processes.get(pid)?.tty}`;

interface Options extends ReporterOptions {
  /** Each write is offered to this first. It gives whether it delivered the sequences. */
  divert?(sequences: string): Promise<boolean> | undefined;
}

/** A reporter for the tab behind the device `tty`, or `undefined` when there is no such terminal. */
export function openReporter(agent: Agent, tty: string, log: Log, options?: Options): Reporter | undefined {
  const terminal = openTerminal(tty, log);
  if (!terminal) return undefined;
  const write = async (sequences: string) => {
    if (!(await options?.divert?.(sequences))) await terminal.write(sequences);
  };
  const host = { clock, log, write, tmux: tmuxOf(agent, log), place: () => placeOf(agent.pid) };
  const reporter = createReporter(agent, host, options);
  return {
    report: reporter.report,
    async close(how) {
      await new Promise<void>((resolve) => {
        const cancel = clock.after(CLOSE_TIMEOUT_MS, resolve);
        void reporter.close(how).then(cancel).then(resolve);
      });
      terminal.close();
    },
  };
}
