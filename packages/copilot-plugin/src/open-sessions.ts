// Copilot's list of the sessions that are open in any of its TUIs, with whether each one is working.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Attachment } from '@dirigo/follower';
import { parseJson } from '@dirigo/reporter';
import { steady } from '@dirigo/reporter/node';
import * as z from 'zod/mini';
import { sessionId } from './events.ts';
import { type CopilotTab, SESSIONS_FOLDER } from './files.ts';
import { isBusy, type Session } from './fold.ts';
import { UNEXPLAINED_IDLE_MS } from './timing.ts';

export const LIST_FILE = 'open-sessions-state.json';

const listSchema = z.record(z.string(), z.object({ working: z.boolean() }));

/** Gives `undefined` for a list that is missing or in another format. */
export function readList(home: string): z.infer<typeof listSchema> | undefined {
  const file = join(home, LIST_FILE);
  return existsSync(file) ? parseJson(listSchema, new TextDecoder().decode(readFileSync(file))) : undefined;
}

/** Copilot has worked and come to rest, and no turn ended meanwhile. So the outcome on the tab is an earlier turn's. */
const hasMissedTurn = ({ restedBefore = 0, endedAt }: Session) => endedAt < restedBefore;

/** Copilot does not count `/compact` as work. */
const isUnexplained = (session: Session) =>
  session.working === false && (isBusy(session) || hasMissedTurn(session)) && session.turn !== 'compaction';

/** For any other work the list says when it is over. It does not for `/compact`, or while a shell runs in the background. */
export const mayEndUnseen = ({ turn, agents, hasAnswer, hookedAt = 0, beganAt }: Session): boolean =>
  agents.length === 0 && (turn === 'compaction' || hasAnswer === true || hookedAt > beganAt);

export function watchOpenSessions(tab: CopilotTab): Attachment {
  let timer: NodeJS.Timeout | undefined;

  function look(): void {
    const { home } = tab.facts;
    const list = home && tab.mode === 'interactive' && readList(home);
    if (!list) return;
    const at = steady();
    // What ended a turn comes before the news that Copilot is idle.
    tab.catchUp();
    for (const [session, { working }] of Object.entries(list)) {
      const known = tab.facts.sessions.find(({ id }) => id === session);
      if (!known) {
        const lock = join(home, SESSIONS_FOLDER, session, `inuse.${tab.process.pid}.lock`);
        if (!sessionId.safeParse(session).success || !existsSync(lock)) continue;
        tab.dispatch({ type: 'joined', session, at, home });
      }
      if (known?.working !== working) tab.dispatch({ type: 'working', session, at, working });
    }
    for (const { id, working } of tab.facts.sessions) {
      if (working !== undefined && !list[id]) tab.dispatch({ type: 'left', session: id, at });
    }
  }

  function giveUp(): void {
    for (const { id } of tab.facts.sessions.filter(isUnexplained)) {
      tab.dispatch({ type: 'lost', session: id, at: steady() });
    }
  }

  function changed(): void {
    clearTimeout(timer);
    if (tab.facts.sessions.some(isUnexplained)) timer = setTimeout(giveUp, UNEXPLAINED_IDLE_MS);
  }

  changed();
  return {
    paths: () => (tab.facts.home ? [join(tab.facts.home, LIST_FILE)] : []),
    look,
    changed,
    close: () => clearTimeout(timer),
  };
}
