import { connect, type Reporter } from '@dirigo/reporter';
import { createLog, openOwnReporter, processes } from '@dirigo/reporter/node';
import type { Event } from './events.ts';
import { type Facts, fold } from './fold.ts';
import { approvesAll, type Host, runtimeOf } from './host.ts';

export const log = createLog(
  process.env.DIRIGO_LOG,
  `${runtimeOf(process.execArgv).name ?? 'opencode'}[${process.pid}]`,
);

export interface Tab {
  feed(event: Event): Facts;
  close: Reporter['close'];
}

/** The tab that this process runs in, or `undefined` if it is to be silent. */
export function openTab(
  { name, traitsOf, fold: own }: Host,
  { headless = false, version = '1' } = {},
): Tab | undefined {
  const reporter = openOwnReporter({ source: name, ...traitsOf('interactive', { version }) }, headless, log);
  if (!reporter) return undefined;
  const feed = connect(own ?? fold, reporter, log);
  if (reporter.wasLeft) feed({ type: 'reset' });
  // `process.argv` is empty in the worker of 1.x.
  const auto = approvesAll(processes.get(process.pid)?.argv.slice(1) ?? []);
  return { feed: (event) => feed(auto && event.type === 'asked' ? { ...event, auto } : event), close: reporter.close };
}
