import type { Rules } from '@dirigo/reporter/follower';
import { watchCompactions } from './compaction.ts';
import type { Event } from './events.ts';
import { filesOf, LOG_FILE, read, sessionOf, TURNS_FILE } from './files.ts';
import { type Facts, fold } from './fold.ts';
import { readHook } from './hooks.ts';
import { modeOf } from './mode.ts';
import { announce, expectsTab, noteHooks, release } from './servers.ts';

/** While a turn works. A dialog that only the files tell of waits this long, and its hold, to show. */
const WORKING_POLL_MS = 40;

export const rules: Rules<Event, Facts> = {
  source: 'grok',
  fold,
  format: 1,
  describe({ command }) {
    const headless = modeOf(command) === 'headless';
    return { headless, native: headless ? [] : ['progress'] };
  },
  receive(handOver, tabs) {
    // A server gives notes, and a hook gives a payload.
    if (handOver.notes.length > 0) return announce(handOver, tabs);
    const event = readHook(handOver.payload);
    if (!event) return handOver.log('ignored a payload that is no known hook event');
    const tab = tabs.all().find((each) => sessionOf(each, event.session));
    if (event.type === 'hooked') return noteHooks(handOver, event.session, tab);
    if (!tab) return handOver.log('ignored a hook of a session that is in no tab');
    tab.catchUp();
    tab.dispatch(event);
  },
  files: filesOf,
  pollMs({ sessions }, path) {
    // An idle tab follows the log too, which the other tabs keep busy.
    if (!path.endsWith(TURNS_FILE)) return WORKING_POLL_MS;
    const turns = sessions.flatMap(({ turn }) => turn ?? []);
    const asking = turns.some(({ request, dialogs }) => request || dialogs.length > 0);
    return turns.length > 0 && !asking ? WORKING_POLL_MS : undefined;
  },
  isWrittenLate: (path) => path.endsWith(LOG_FILE),
  read,
  attach(tab) {
    const compactions = watchCompactions(tab);
    return {
      changed: compactions.changed,
      close() {
        compactions.close();
        release(tab);
      },
    };
  },
  expectsTab,
};
