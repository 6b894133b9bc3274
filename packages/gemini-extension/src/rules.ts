import { basename } from 'node:path';
import { commandsOf, type Rules, type Tab } from '@dirigo/follower';
import { steady } from '@dirigo/reporter/node';
import * as cli from './cli.ts';
import { expectCommand, runsCommand } from './commands.ts';
import { type Event, MAIN_AGENT } from './events.ts';
import { type Facts, fold } from './fold.ts';
import { modeOf } from './headless.ts';
import { readHook } from './hooks.ts';
import { readLine } from './transcript.ts';
import { watch } from './watch.ts';

export type GeminiTab = Tab<Event, Facts>;

export const rules: Rules<Event, Facts> = {
  cli,
  fold,
  format: 1,
  // No hook fires at Esc.
  needsWatchdog: true,
  modeOf,
  receive({ pid, payload, log }, tabs) {
    const tab = tabs.open(pid, log);
    if (!tab) return;
    const events = readHook(payload, (command) => expectCommand(tab, command));
    if (!events) return log('ignored a payload that is no known hook event');
    if (events.some(({ type }) => type === 'asked')) commandsOf(tab).noteRunning(pid);
    for (const event of events) {
      if (event.type !== 'located' || event.transcript !== tab.facts.session?.transcript) tab.dispatch(event);
    }
  },
  files: ({ session, spawned }) => (session ? [session.transcript, ...spawned] : []),
  read(tab, path, lines, batch) {
    const agent = path === tab.facts.session?.transcript ? MAIN_AGENT : basename(path);
    // Lines have their times, so those that are read again, or are of earlier turns, change nothing.
    const now = batch === 'new' ? steady() : 0;
    const events = lines.flatMap((line) => readLine(line, agent, now, (command) => expectCommand(tab, command)));
    for (const event of events) tab.dispatch(event);
  },
  // The timer is hidden while a command has the keyboard.
  redraws: (tab) => !runsCommand(tab),
  attach: (tab, tabs) => watch(tab, tabs.all),
};
