import type { Message, Tab, Tabs, Unplaced } from '@dirigo/follower';
import type { Log } from '@dirigo/reporter';
import { envInTerminal, isAlive, processes, wantsRecord } from '@dirigo/reporter/node';
import { modeOf } from './cli.ts';
import { sceneOf } from './clients.ts';
import type { Event, Hook } from './events.ts';
import type { Facts, Thread } from './fold.ts';
import { markersOf, namesIn, openingOf } from './home.ts';
import { timeOf } from './ids.ts';
import {
  type Client,
  drawersOf,
  EXITED,
  isOpenedOnce,
  mayHaveJoined,
  type Subject,
  sendersOf,
  viewersOf,
} from './link.ts';
import { isCodex } from './process.ts';
import { sessionOf } from './sessions.ts';
import { CHAINED_MS } from './timing.ts';

export type CodexTab = Tab<Event, Facts>;
export type CodexTabs = Tabs<Event, Facts>;

/** The start of a turn in a daemon's main thread. */
interface TurnStart {
  session: string;
  turn?: string;
  host: number;
  home: string;
}

const linkOf = ({ facts }: CodexTab, session: string, host: number): Thread | undefined =>
  facts.threads.find((thread) => thread.thread === session && thread.host === host);

const holderOf = (tabs: CodexTabs, session: string, host: number): CodexTab | undefined =>
  tabs.all().find((tab) => linkOf(tab, session, host) && isAlive(tab.process.pid));

/** The TUIs that may have shown the thread at `at`. Those that are ruled out stay so, until it is opened again. */
export function findViewers(home: string, subject: Subject, at: number): Client[] {
  const { openedAt } = subject;
  const known = sessionOf(subject.session);
  const earlier = openedAt !== undefined && known.opening?.openedAt === openedAt ? known.opening : undefined;
  const scene = sceneOf(home);
  // A viewer that has exited since then may still have sent this prompt.
  const remaining = earlier?.viewers.map((pid) => (scene.clients.some((client) => client.pid === pid) ? pid : EXITED));
  const possible = viewersOf(subject, scene).filter(({ pid }) => remaining?.includes(pid) ?? true);
  const viewers = drawersOf(possible, at);
  known.opening = { ...earlier, openedAt, viewers: viewers.map(({ pid }) => pid) };
  return viewers;
}

/** Whether a turn belongs to the tab that the thread is linked to, whatever the other TUIs have been doing. */
function staysLinked(link: Thread, { session, turn }: TurnStart, openedAt?: number): boolean {
  const isChained = timeOf(turn) - (sessionOf(session).endedAt ?? 0) < CHAINED_MS;
  const isKnown = turn === link.latest || timeOf(turn) < timeOf(link.latest);
  return isKnown || isChained || (!link.shared && link.openedAt === openedAt);
}

/** A session with no tab gets a record unless each TUI that may have sent its prompt has one already, or wants none. */
function outputsFor(senders: Client[]): Unplaced['outputs'] {
  const open = senders.filter(({ pid }) => pid !== EXITED);
  if (open.length === 0) return undefined;
  return open.some(({ pid }) => wantsRecord(envInTerminal(pid, processes.env(pid) ?? {}))) ? 'status' : 'off';
}

/** Links the thread to the tab that started this turn. If that tab cannot be told, the session gets only a record. */
export function linkTurn(start: TurnStart, tabs: CodexTabs, log: Log): CodexTab | undefined {
  const { session, host, home } = start;
  const known = sessionOf(session);
  const { folder, source } = known;
  const subject = { session, folder, isEmpty: source === 'startup' || source === 'clear', ...openingOf(home, session) };
  const { openedAt } = subject;
  const holder = holderOf(tabs, session, host);
  const link = holder && linkOf(holder, session, host);
  if (link && staysLinked(link, start, openedAt)) return holder;

  known.source = undefined;
  known.isForeign = !openedAt && (known.isForeign || (subject.isEmpty && namesIn(markersOf(home)).length > 0));
  const at = timeOf(start.turn) || Date.now();
  const viewers = known.isForeign ? [] : findViewers(home, subject, at);
  const senders = sendersOf(viewers, subject, at, !known.opening?.hasTurn);
  if (known.opening) known.opening.hasTurn = true;
  // A turn can start with no key press, as when a subagent reports back.
  if (holder && senders.length === 0) return holder;

  const pid = senders.length === 1 ? senders[0]?.pid : undefined;
  const isWatched = known.isForeign || viewers.some((viewer) => viewer.pid !== EXITED);
  if (!pid) {
    const doubt = 'its tab cannot be told from the others. To avoid this, start Codex with `--no-daemon`';
    const why = known.isForeign ? 'no TUI started it' : senders.length > 1 ? doubt : 'no open TUI sent its prompt';
    log(`no terminal for session ${session}: ${why}`);
  }
  const openUnplaced = () => tabs.open(host, log, { key: session, cwd: folder, outputs: outputsFor(senders) });
  const tab = pid ? tabs.open(pid, log) : isWatched ? openUnplaced() : undefined;
  if (holder !== tab) holder?.dispatch({ type: 'left', session });
  const others = viewers.filter((viewer) => viewer.pid !== pid);
  const shared = !pid || !openedAt || others.some((other) => !isOpenedOnce(subject) || mayHaveJoined(other, subject));
  tab?.dispatch({ type: 'joined', thread: session, session, host, openedAt, shared });
  return tab;
}

/** Only these show that some TUI is on that thread now. A turn goes on firing the others after its TUI has quit. */
const isTyped = ({ hook_event_name: name, agent_id }: Hook): boolean =>
  !agent_id && (name === 'UserPromptSubmit' || name === 'PreCompact');

/** Gives the tab of a hook's session. If there is none, the log says why. */
export function findTab(hook: Hook, home: string, { pid, log }: Message, tabs: CodexTabs): CodexTab | undefined {
  const { session_id: session, turn_id: turn } = hook;
  const own = tabs.all().find((tab) => tab.process.pid === pid && !tab.unplaced);
  if (own) return own;

  const holder = holderOf(tabs, session, pid);
  if (!holder) {
    const host = processes.get(pid);
    const silent = (why: string) => void log(`no terminal for session ${session}: ${why}`);
    if (!host || !isCodex(host)) return silent(`process ${pid} is gone, or is not Codex`);
    const mode = modeOf(host.argv.slice(1));
    // A server works for an editor or for remote TUIs. Its own terminal, if it has one, is not theirs.
    if (mode !== 'daemon') return mode === 'server' ? silent('it runs in an app server') : tabs.open(pid, log);
    if (!isTyped(hook)) return silent('it is linked to no tab');
  }
  return isTyped(hook) ? linkTurn({ session, turn, host: pid, home }, tabs, log) : holder;
}

/** Drops the record of each session that has found its tab, has ended, or has no TUI left that may be showing it. */
export function closeUnplaced(tabs: CodexTabs): void {
  for (const tab of tabs.all()) {
    if (!tab.unplaced) continue;
    const viewers = sessionOf(tab.unplaced.key).opening?.viewers;
    const isAbandoned = viewers?.length && !viewers.some((pid) => pid !== EXITED && isAlive(pid));
    if (tab.facts.threads.length === 0 || isAbandoned) tabs.close(tab);
  }
}
