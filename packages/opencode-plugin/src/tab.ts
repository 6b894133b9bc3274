import { isatty } from 'node:tty';
import { type Agent, connect, isToolTerminal, type Reporter } from '@dirigo/reporter';
import { createLog, openReporter, processes } from '@dirigo/reporter/node';
import { approvesAll, name } from './cli.ts';
import type { Event } from './events.ts';
import { type Facts, fold } from './fold.ts';

export const log = createLog(process.env.DIRIGO_LOG, `${name}[${process.pid}]`);

export interface Tab {
  feed(event: Event): Facts;
  close: Reporter['close'];
}

function whySilent(hasTab: boolean, headless?: boolean): string | undefined {
  if (!hasTab && !headless) return 'no terminal on stdin, stdout or stderr';
  return isToolTerminal(process.env) ? "this OpenCode is another agent's tool" : undefined;
}

/** The tab that this process runs in, or `undefined` if it is to be silent. A headless run with no tab still has a record. */
export function openTab({ native, headless }: Pick<Agent, 'native'> & { headless?: boolean }): Tab | undefined {
  // Another agent's tool is mostly given pipes.
  const hasTab = [0, 1, 2].some(isatty);
  const why = whySilent(hasTab, headless);
  if (why) {
    log(`silent: ${why}`);
    return undefined;
  }
  const reporter = openReporter(
    { source: name, pid: process.pid, env: process.env, native },
    hasTab ? '/dev/tty' : undefined,
    log,
  );
  const feed = connect(fold, reporter, log);
  // Not `process.argv`, which is empty in the worker of 1.x.
  const auto = approvesAll(processes.get(process.pid)?.argv.slice(1) ?? []);
  return { feed: (event) => feed(auto && event.type === 'asked' ? { ...event, auto } : event), close: reporter.close };
}
