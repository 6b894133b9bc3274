import { type Activity, type Log, UNKNOWN_MARK } from '@dirigo/reporter';
import { createLog, isToolTerminal, openReporter, processes } from '@dirigo/reporter/node';
import { name, traitsOf } from '../cli.ts';
import { WORKER_START_MS } from '../timing.ts';
import type { SessionFile } from './files.ts';

/** A terminal that shows sessions which run in workers. */
export interface WorkerTab {
  /** `activity` is `null` for a session with nothing to show, and `undefined` for one that has not reported yet. */
  show(job: string | undefined, activity: Activity | null | undefined): void;
  /** It shows a turn that was moved to a worker, which has not reported yet. */
  awaitsWorker(): boolean;
  close(): Promise<void>;
}

/** `version` is the workers' version of Claude Code. Returns `undefined` if the process has no tab to mark. */
export function openWorkerTab(file: SessionFile, version: string | undefined, followerLog: Log): WorkerTab | undefined {
  const { pid, procStart, parkedJobId, status } = file;
  const info = processes.get(pid);
  const env = processes.env(pid);
  // The pid may have been reused. Claude Code notes the same start time as /proc, and `ps` gives it in another form.
  const isSame = info && (/^\d+$/.test(info.started) ? info.started === procStart : info.command.includes(name));
  if (!isSame || !info.tty || !env || isToolTerminal(env)) {
    followerLog(`no terminal: process ${pid} has none of its own`);
    return undefined;
  }
  const log = createLog(env.DIRIGO_LOG, `${name}[${pid}]`);
  const agent = { source: name, pid, env, ...traitsOf('interactive', { env, version }) };

  // A TUI that moved its session has left its last mark, which stands until the worker reports. A turn that was moved
  // goes on in the worker, unless that fails to start.
  const movedTurn = status === 'busy';
  let standsUntil = parkedJobId ? (movedTurn ? performance.now() + WORKER_START_MS : Number.POSITIVE_INFINITY) : 0;
  const shown = parkedJobId ? (movedTurn ? ({ state: 'running' } as const) : UNKNOWN_MARK) : undefined;
  // Each worker has a record of its own for `dirigo status`, so that TUI's is removed.
  if (parkedJobId) void openReporter(agent, undefined, log, { shown }).close();
  const reporter = openReporter(agent, info.tty, log, { shown, unlisted: true });

  return {
    show(job, activity) {
      if (job === parkedJobId && activity === undefined && performance.now() < standsUntil) return;
      standsUntil = 0;
      // The worker has already held this state back.
      reporter.report(activity ? { ...activity, holdMs: 0 } : undefined);
    },
    awaitsWorker: () => movedTurn && standsUntil > 0,
    close: () => reporter.close(),
  };
}
