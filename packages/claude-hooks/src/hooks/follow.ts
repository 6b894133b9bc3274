import { existsSync } from 'node:fs';
import type { Attachment, Tab } from '@dirigo/follower';
import { type Event, statusOf } from '../events.ts';
import type { Facts } from '../fold.ts';
import { AFTER_COMPACTION_MS, DIALOG_HOOK_MS, TURN_START_MS } from '../timing.ts';
import { readStatusFile, type StatusFile, statusPathOf } from './status-file.ts';

export interface Follow extends Attachment {
  /** Takes a hook's events, after any earlier change of the file. */
  receive(events: Event[]): void;
}

/** Under `-p` the file has no status. The run is busy from its start to its exit, whatever its Stop hooks say. */
export function followHeadless(tab: Tab<Event, Facts>): Follow {
  tab.dispatch({ type: 'status', status: 'busy' });
  tab.dispatch({ type: 'turn.start' });
  return {
    receive(events) {
      for (const event of events) tab.dispatch(event);
    },
    exited: () => tab.dispatch({ type: 'status', status: 'idle' }),
  };
}

/** Turns the status file into the events that the module would get. It stops if a module loads late and makes a claim file. */
export function followStatus(tab: Tab<Event, Facts>, claims: () => string[]): Follow {
  let sessionId: string | undefined;
  let trusted = true;
  let lastHookAt = Number.NEGATIVE_INFINITY;
  /** What to do unless the file changes first. A hook brings it forward. */
  let pending: { timer: NodeJS.Timeout; act(): void } | undefined;

  function drop(): void {
    clearTimeout(pending?.timer);
    pending = undefined;
  }

  function flush(): void {
    const act = pending?.act;
    drop();
    act?.();
  }

  function later(ms: number, act: () => void): void {
    pending = { timer: setTimeout(flush, ms), act };
  }

  function startTurn(): void {
    if (tab.facts.busy && !tab.facts.turn) tab.dispatch({ type: 'turn.start' });
  }

  function onStatus(event: ReturnType<typeof statusOf>): void {
    if (event.status === 'permission' || event.status === 'question') {
      later(performance.now() - lastHookAt < DIALOG_HOOK_MS ? 0 : DIALOG_HOOK_MS, () => {
        tab.dispatch(event);
        startTurn();
      });
      return;
    }
    // An approval and a refusal look the same in the file.
    if (event.status === 'busy' && tab.facts.dialog) tab.dispatch({ type: 'refused' });
    tab.dispatch(event);
    if (event.status === 'busy') later(TURN_START_MS, startTurn);
  }

  function onChange(file: StatusFile | undefined): void {
    drop();
    // Once the agents view has moved the session to a worker, the file's status no longer changes.
    trusted = file !== undefined && !file.parkedJobId && !claims().some(existsSync);
    const reset = !trusted || (sessionId !== undefined && sessionId !== file?.sessionId);
    sessionId = file?.sessionId;
    if (reset) tab.dispatch({ type: 'reset' });
    else if (file?.status) onStatus(statusOf({ ...file, status: file.status }));
  }

  /** `/compact` was taken for a turn, and ends here. After an automatic compaction the real turn goes on. */
  function onCompacted(): void {
    tab.dispatch({ type: 'turn.complete', reason: 'answer' });
    later(AFTER_COMPACTION_MS, startTurn);
  }

  const path = statusPathOf(tab.process.pid, tab.env);
  const file = readStatusFile(path, tab.log, onChange);
  file.look();
  return {
    paths: () => [path],
    look: file.look,
    receive(events) {
      lastHookAt = performance.now();
      file.look();
      if (!trusted) return;
      // A plan is named before its dialog opens, and a turn opens before it ends.
      const [first] = events;
      if (first?.type === 'plan') tab.dispatch(first);
      flush();
      if (first?.type === 'ended') onCompacted();
      else if (first?.type !== 'plan') for (const event of events) tab.dispatch(event);
    },
    close() {
      drop();
      file.close();
    },
  };
}
