import { isatty } from 'node:tty';
import { type Agent, connect, type Reporter } from '@dirigo/reporter';
import { createLog, openReporter } from '@dirigo/reporter/node';
import type { Event } from './events.ts';
import { type Facts, fold } from './fold.ts';

export const log = createLog(process.env.DIRIGO_LOG, `opencode[${process.pid}]`);

export interface Tab {
  feed(event: Event): Facts;
  close: Reporter['close'];
}

/** The tab that this process runs in, or `undefined` when it has none of its own. */
export function openTab(native?: Agent['native']): Tab | undefined {
  // Another agent's tool can open that agent's terminal, but is given pipes.
  if (![0, 1, 2].some(isatty)) {
    log('no terminal: none of stdin, stdout and stderr is one');
    return undefined;
  }
  const reporter = openReporter({ source: 'opencode', pid: process.pid, env: process.env, native }, '/dev/tty', log);
  return reporter && { feed: connect(fold, reporter, log), close: reporter.close };
}
