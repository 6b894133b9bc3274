// Each session's `events.jsonl`, which has its turns, outcomes and answers.

import type { Batch, Tab } from '@dirigo/follower';
import { steady } from '@dirigo/reporter/node';
import { type Event, INTERRUPTED, readLine } from './events.ts';
import { type Facts, isBusy, type Session } from './fold.ts';

export type CopilotTab = Tab<Event, Facts>;

export const SESSIONS_FOLDER = 'session-state';
export const EVENTS_FILE = 'events.jsonl';

const fileOf = ({ home }: Facts, { id }: Session) => `${home}/${SESSIONS_FOLDER}/${id}/${EVENTS_FILE}`;

export const filesOf = (facts: Facts): string[] => facts.sessions.map((session) => fileOf(facts, session));

export function read(tab: CopilotTab, path: string, texts: string[], batch: Batch): void {
  const session = tab.facts.sessions.find((each) => fileOf(tab.facts, each) === path);
  if (!session) return;
  const lines = texts.flatMap((text) => readLine(text) ?? []);
  if (lines.length < texts.length) tab.log(`unknown format: ${EVENTS_FILE}`);
  if (batch !== 'broken') {
    for (const { at, change } of lines) {
      if (change && at >= session.since) tab.dispatch({ ...change, session: session.id, at });
    }
  } else if (isBusy(session)) {
    // Esc before the first token takes the prompt back. Copilot then rewrites the file without that turn or its `abort`.
    // It soon adds a line about usage, which changes nothing.
    const newer = lines.filter(({ at }) => at >= session.beganAt);
    const isWithdrawn = session.turn && newer.length < lines.length && !newer.some(({ change }) => change);
    const change = isWithdrawn ? ({ type: 'ended', by: 'file', outcome: INTERRUPTED } as const) : undefined;
    tab.dispatch({ ...(change ?? { type: 'lost' }), session: session.id, at: steady() });
  }
}
