import type { Rules } from '@dirigo/follower';
import type { Mode } from '@dirigo/reporter';
import { processes } from '@dirigo/reporter/node';
import * as cli from './cli.ts';
import { type Event, readHook } from './events.ts';
import { filesOf, read } from './files.ts';
import { type Facts, fold, isBusy } from './fold.ts';
import { mayEndUnseen, watchOpenSessions } from './open-sessions.ts';

/** A prompt on stdin also makes a run headless. */
function modeOf(pid: number): Mode {
  const mode = cli.modeOf(processes.get(pid)?.argv.slice(1) ?? []);
  return mode === 'interactive' && processes.descriptor(pid, 0)?.startsWith('/dev/') === false ? 'headless' : mode;
}

export const rules: Rules<Event, Facts> = {
  cli,
  fold,
  format: 1,
  // No hook fires at Enter.
  needsWatchdog: true,
  modeOf,

  receive({ pid, notes: [dataFolder = '', name = ''], payload, log }, tabs) {
    const hook = readHook(name, payload);
    // No variable names Copilot's folder unless the user has moved it, but the plugin's data always lies inside it.
    const home = /^(\/.*)\/plugin-data\//s.exec(dataFolder)?.[1];
    if (!hook || !home) return log('ignored a payload that is no known hook event of a main agent');
    const tab = tabs.open(pid, log);
    if (!tab) return;
    const { session, at, change } = hook;
    if (!tab.facts.sessions.some(({ id }) => id === session)) tab.dispatch({ type: 'joined', session, at, home });
    // What Copilot wrote before it fired this hook comes first.
    tab.catchUp();
    if (change) tab.dispatch({ ...change, session, at });
  },

  files: filesOf,
  read,
  redraws: ({ facts }) => facts.sessions.filter(isBusy).every(mayEndUnseen),
  attach: watchOpenSessions,
};
