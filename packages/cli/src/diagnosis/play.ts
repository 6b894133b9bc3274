import { setTimeout as sleep } from 'node:timers/promises';
import { STATES } from '@dirigo/protocol';
import { createLog, openReporter, processes } from '@dirigo/reporter/node';

const DWELL_MS = 1500;

/** Shows each state on this tab as a plugin would, and names it with `say`. Ctrl-C leaves no mark either. */
export async function play(say: (state: string) => void): Promise<void> {
  const agent = { source: 'dirigo', pid: process.pid, env: process.env };
  if (!processes.get(process.pid)?.tty) throw new Error('There is no terminal to play the states on.');
  const reporter = openReporter(agent, '/dev/tty', createLog(process.env.DIRIGO_LOG, 'doctor'), { unlisted: true });
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  for (const state of STATES) {
    if (stop.signal.aborted) break;
    reporter.report({ state });
    say(state);
    await sleep(DWELL_MS, undefined, stop).catch(() => {});
  }
  await reporter.close();
}
