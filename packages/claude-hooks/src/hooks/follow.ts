import { existsSync } from 'node:fs';
import type { Tab } from '@dirigo/reporter/follower';
import { type Event, statusOf } from '../events.ts';
import type { Facts } from '../fold.ts';
import { type StatusFile, statusPathOf, watchStatusFile } from './status-file.ts';

/** The file does not tell a turn from a command such as `/clear`, which is over sooner than this. */
const TURN_MS = 150;
const AFTER_COMPACTION_MS = 2000;

export interface Follow {
  /** Takes a hook's events, after whatever the file has said before them. */
  hear(events: Event[]): void;
  exited?(): void;
  close?(): void;
}

/** Under `-p` the file has no status. The run is busy from its start to its exit, whatever its Stop hooks say. */
export function followHeadless(tab: Tab<Event, Facts>): Follow {
  tab.dispatch({ type: 'status', status: 'busy' });
  tab.dispatch({ type: 'turn.start' });
  return {
    hear(events) {
      for (const event of events) tab.dispatch(event);
    },
    exited: () => tab.dispatch({ type: 'status', status: 'idle' }),
  };
}

/** Turns the status file into the events that the module would have given. `claim` is the module's, should one load. */
export function followStatus(tab: Tab<Event, Facts>, claim: () => string): Follow {
  let sessionId: string | undefined;
  let starting: NodeJS.Timeout | undefined;
  let trusted = true;

  function startTurn(): void {
    if (tab.facts.busy && !tab.facts.turn) tab.dispatch({ type: 'turn.start' });
  }

  function onChange(file: StatusFile | undefined): void {
    clearTimeout(starting);
    trusted = file !== undefined && !existsSync(claim());
    const reset = !trusted || (sessionId !== undefined && sessionId !== file?.sessionId);
    sessionId = file?.sessionId;
    if (reset) tab.dispatch({ type: 'reset' });
    if (reset || !file?.status) return;

    const event = statusOf({ ...file, status: file.status });
    // Nor does it tell an approval from a refusal.
    if (event.status === 'busy' && tab.facts.dialog) tab.dispatch({ type: 'refused' });
    tab.dispatch(event);
    if (tab.facts.dialog) startTurn();
    else if (event.status === 'busy') starting = setTimeout(startTurn, TURN_MS);
  }

  const file = watchStatusFile(statusPathOf(tab.process.pid, tab.env), tab.log, onChange);
  return {
    hear(events) {
      file.look();
      if (!trusted || events.length === 0) return;
      // A turn that ends this soon was one all the same.
      clearTimeout(starting);
      startTurn();
      if (events[0]?.type !== 'ended') {
        for (const event of events) tab.dispatch(event);
        return;
      }
      // `/compact` was taken for a turn, and ends here. After an automatic compaction the real turn goes on.
      tab.dispatch({ type: 'turn.complete', reason: 'answer' });
      starting = setTimeout(startTurn, AFTER_COMPACTION_MS);
    },
    close() {
      clearTimeout(starting);
      file.close();
    },
  };
}
