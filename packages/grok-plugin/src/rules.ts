import type { Rules } from '@dirigo/follower';
import * as cli from './cli.ts';
import { watchCompactions } from './compaction.ts';
import type { Event } from './events.ts';
import { filesOf, read, sessionOf } from './files.ts';
import { type Facts, fold } from './fold.ts';
import { readHook } from './hooks.ts';
import { announce, noteHooks, release, sweep } from './servers.ts';

export const rules: Rules<Event, Facts> = {
  cli,
  fold,
  format: 1,
  receive(message, tabs) {
    // A message from the MCP server has notes, and one from a hook has a payload.
    if (message.notes.length > 0) return announce(message, tabs);
    const event = readHook(message.payload);
    if (!event) return message.log('ignored a payload that is no known hook event');
    const tab = tabs.all().find((each) => sessionOf(each, event.session));
    if (event.type === 'hooked') return noteHooks(message, event.session, tab);
    if (!tab) return message.log('ignored a hook of a session that is in no tab');
    tab.catchUp();
    tab.dispatch(event);
  },
  files: filesOf,
  read,
  attach: (tab) => ({ ...watchCompactions(tab), close: () => release(tab) }),
  // Which of a TUI's conversations is on its screen is not known, and only that one has a spinner.
  redraws: ({ facts }) => facts.sessions.every(({ parent, turn }) => parent || turn),
  sweep,
};
