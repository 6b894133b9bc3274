import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Batch, Tab } from '@dirigo/follower';
import { steady } from '@dirigo/reporter/node';
import type { Event } from './events.ts';
import type { Facts, Session } from './fold.ts';
import { readLogLine, readTurnLine, readUpdateLine } from './lines.ts';
import { EARLY_COMMAND_MS } from './timing.ts';

export type GrokTab = Tab<Event, Facts>;

export const TURNS_FILE = 'events.jsonl';
const UPDATES_FILE = 'updates.jsonl';
export const LOG_FILE = 'logs/unified.jsonl';

export const sessionOf = (tab: GrokTab, id: string): Session | undefined =>
  tab.facts.sessions.find((session) => session.id === id);

/** Sessions are grouped by working folder, under a name that is hashed when long. */
export function groupsOf(home: string): string[] {
  const root = join(home, 'sessions');
  const entries = existsSync(root) ? readdirSync(root, { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(root, name));
}

/** Looks for the folders that are not known yet. A subagent is announced before it has one. */
export function locate(tab: GrokTab): void {
  const { home = '', sessions } = tab.facts;
  for (const { id } of sessions.filter(({ folder }) => !folder)) {
    const group = groupsOf(home).find((path) => existsSync(join(path, id)));
    if (group) tab.dispatch({ type: 'located', session: id, at: steady(), folder: join(group, id) });
  }
}

/** Lists the files in the order of reading. `events.jsonl` is first, because the other two only add to it. */
export function filesOf({ home, sessions }: Facts): string[] {
  const named = (name: string) => sessions.flatMap(({ folder }) => (folder ? join(folder, name) : []));
  return home && sessions.length > 0 ? [...named(TURNS_FILE), ...named(UPDATES_FILE), join(home, LOG_FILE)] : [];
}

function readTurns(tab: GrokTab, { id, since }: Session, lines: string[], batch: Batch): void {
  const events = lines.flatMap((line) => readTurnLine(line, id) ?? []);
  // Turns that ended before the session came to this tab do not count, and nothing before a bad line can be trusted.
  const past = events.findLastIndex(({ type, at }) => type === 'lost' || (type === 'ended' && at < since));
  const lost = events.findLastIndex(({ type }) => type === 'lost');
  if (lost >= 0) tab.log(`unknown format: ${TURNS_FILE}`);
  for (const event of events.slice(batch === 'backlog' ? past + 1 : Math.max(0, lost))) tab.dispatch(event);
}

/** Dispatches the events that came after their session joined this tab, once `events.jsonl` has been read. */
function dispatchNew(tab: GrokTab, events: Event[], since: (event: Event) => number | undefined): void {
  const fresh = events.filter((event) => event.at >= (since(event) ?? Number.POSITIVE_INFINITY));
  if (fresh.length > 0) tab.catchUp();
  for (const event of fresh) tab.dispatch(event);
}

export function read(tab: GrokTab, path: string, lines: string[], batch: Batch): void {
  const session = tab.facts.sessions.find(({ folder }) => folder === dirname(path));
  if (!session) {
    // Grok trims its log as it grows. The times show which lines were read before.
    const events = lines.flatMap((line) => readLogLine(line) ?? []);
    dispatchNew(tab, events, (event) => sessionOf(tab, event.session)?.since);
  } else if (batch === 'broken') {
    // What it holds now may be a copy that Grok no longer writes to.
    tab.log(`${basename(path)} was truncated or replaced`);
    tab.dispatch({ type: 'lost', session: session.id, at: steady() });
  } else if (basename(path) === TURNS_FILE) {
    readTurns(tab, session, lines, batch);
  } else {
    const events = lines.flatMap((line) => readUpdateLine(line, session.id) ?? []);
    const isOpenCommand = (event: Event) => event.type === 'working' && event === events.at(-1);
    dispatchNew(tab, events, (event) => session.since - (isOpenCommand(event) ? EARLY_COMMAND_MS : 0));
  }
  locate(tab);
}
