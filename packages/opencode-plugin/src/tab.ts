import { isatty } from 'node:tty';
import { connect, guard, isToolTerminal, type Reporter, UNKNOWN_MARK } from '@dirigo/reporter';
import { createLog, openReporter, processes } from '@dirigo/reporter/node';
import { approvesAll, name } from './cli.ts';
import type { Event } from './events.ts';
import { type Facts, fold } from './fold.ts';
import { openMarkFile } from './left-mark.ts';

export const log = createLog(process.env.DIRIGO_LOG, `${name}[${process.pid}]`);

export interface Tab {
  feed(event: Event): Facts;
  close: Reporter['close'];
}

function whySilent(hasTab: boolean, headless: boolean): string | undefined {
  if (!hasTab && !headless) return 'no terminal on stdin, stdout or stderr';
  return isToolTerminal(process.env) ? "this OpenCode is another agent's tool" : undefined;
}

/** The tab that this process runs in, or `undefined` if it is to be silent. A headless run with no tab still has a record. */
export function openTab({ headless = false } = {}): Tab | undefined {
  // Another agent's tool is usually given pipes.
  const hasTab = [0, 1, 2].some(isatty);
  const why = whySilent(hasTab, headless);
  if (why) {
    log(`silent: ${why}`);
    return undefined;
  }
  const info = processes.get(process.pid);
  const markFile = hasTab && info?.tty ? openMarkFile(info.tty) : undefined;
  const reporter = openReporter(
    { source: name, pid: process.pid, env: process.env },
    hasTab ? '/dev/tty' : undefined,
    log,
    {
      shown: markFile?.wasLeft ? UNKNOWN_MARK : undefined,
      onShow: (activity) => void guard(log, () => markFile?.set(activity !== undefined)),
    },
  );
  const feed = connect(fold, reporter, log);
  if (markFile?.wasLeft) feed({ type: 'reset' });
  // `process.argv` is empty in the worker of 1.x.
  const auto = approvesAll(info?.argv.slice(1) ?? []);
  return {
    feed: (event) => feed(auto && event.type === 'asked' ? { ...event, auto } : event),
    close(how) {
      const closing = reporter.close(how);
      // The outcome of a headless run is left on purpose.
      if (how?.keep) guard(log, () => markFile?.set(false));
      return closing;
    },
  };
}
