import { execFile } from 'node:child_process';
import { hostname } from 'node:os';
import { promisify } from 'node:util';
import type { Agent, Clock, Host, Log } from '../host.ts';
import { createReporter, type Reporter, type ReporterOptions } from '../reporter.ts';
import { CLOSE_TIMEOUT_MS, PROGRAM_TIMEOUT_MS } from '../timing.ts';
import { attachedTerminals } from './attached.ts';
import { envInTerminal } from './own-terminal.ts';
import { processes } from './processes.ts';
import { recordsOf } from './records.ts';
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
    // A tmux client exits with 0 on SIGTERM, so a timeout would read as an empty answer.
    const options = { env: { ...env }, timeout: PROGRAM_TIMEOUT_MS, killSignal: 'SIGKILL' } as const;
    const { stdout } = await promisify(execFile)('tmux', args, options);
    log(`write tmux ${args.join(' ')}`);
    return stdout;
  };
}

export const placeOf = (pid = process.pid): string => `${hostname()} ${processes.get(pid)?.tty}`;

interface Options extends ReporterOptions {
  /** The states are not an agent's, so they get no record. */
  unlisted?: boolean;
  /** Each write is offered to this first. It returns whether it delivered the sequences. */
  divert?(sequences: string): Promise<boolean> | undefined;
}

/** A reporter for the tab behind the device `tty`, or for the agent's record alone if there is no such terminal. */
export function openReporter(found: Agent, tty: string | undefined, log: Log, options?: Options): Reporter {
  const agent = { ...found, env: envInTerminal(found.pid ?? process.pid, found.env) };
  const terminal = tty ? openTerminal(tty, log) : undefined;
  const write = async (sequences: string) => {
    if (!(await options?.divert?.(sequences))) await terminal?.write(sequences);
  };
  const records = options?.unlisted ? undefined : recordsOf(agent.env);
  const host = {
    clock,
    log,
    write,
    tmux: tmuxOf(agent, log),
    attached: attachedTerminals(log),
    place: () => placeOf(agent.pid),
    records,
  };
  const reporter = createReporter(agent, host, { ...options, hasTab: terminal !== undefined });
  return {
    report: reporter.report,
    async close(how) {
      await new Promise<void>((resolve) => {
        const cancel = clock.after(CLOSE_TIMEOUT_MS, resolve);
        void reporter.close(how).then(cancel).then(resolve);
      });
      terminal?.close();
    },
  };
}
