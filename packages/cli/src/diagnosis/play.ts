import { setTimeout as sleep } from 'node:timers/promises';
import { STATES } from '@dirigo/protocol';
import { createLog, openReporter, openTerminal, processes } from '@dirigo/reporter/node';
import { createTitle } from '../run/title.ts';
import { PLAY_STATE_MS } from '../timing.ts';

/** Shows each state on this tab as an agent would, and prints its name. It leaves no mark, even after Ctrl-C. */
export async function play({ inTitle }: { inTitle: boolean }): Promise<void> {
  const agent = { source: 'dirigo', pid: process.pid, env: process.env };
  if (!processes.get(process.pid)?.tty) throw new Error('There is no terminal to play the states on.');
  const log = createLog(process.env.DIRIGO_LOG, 'doctor');
  const reporter = openReporter(agent, '/dev/tty', log, { unlisted: true });
  const title = createTitle('dirigo');
  const terminal = inTitle ? openTerminal('/dev/tty', log) : undefined;
  await terminal?.write(title.take());
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  for (const state of STATES) {
    if (stop.signal.aborted) break;
    reporter.report({ state });
    await terminal?.write(title.mark(state));
    console.log(`  ${state}`);
    await sleep(PLAY_STATE_MS, undefined, stop).catch(() => {});
  }
  await terminal?.write(title.restore());
  terminal?.close();
  await reporter.close();
}
