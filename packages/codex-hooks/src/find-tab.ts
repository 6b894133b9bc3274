import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Message, Tab, Tabs } from '@dirigo/follower';
import { isAlive, type ProcessInfo, processes } from '@dirigo/reporter/node';
import { modeOf } from './cli.ts';
import { findClients, homeOf, modifiedAt, realPath } from './clients.ts';
import type { Event, Hook } from './events.ts';
import type { Facts } from './fold.ts';
import { type Prompt, suspectsOf } from './link.ts';
import { isCodex } from './process.ts';

export type CodexTab = Tab<Event, Facts>;

/** A TUI writes an empty file here each time that it opens a thread. An editor on the same daemon writes none. */
const markersOf = (home: string): string => join(home, 'tui-thread-reference-capabilities');

/** Only these show that some TUI is on that thread now. A turn goes on firing the others after its TUI has quit. */
const isTyped = ({ hook_event_name: name, agent_id }: Hook): boolean =>
  !agent_id && (name === 'UserPromptSubmit' || name === 'PreCompact');

/** Gives the TUI's pid, or why there is none. */
function findClient(
  hook: Hook,
  daemon: ProcessInfo,
  home: string,
  holder?: number,
): { pid: number; openedAt?: number } | string {
  const { session_id: session, source } = hook;
  const markers = markersOf(home);
  const names = existsSync(markers) ? readdirSync(markers) : [];
  const openedAt = modifiedAt(join(markers, session));
  if (names.length > 0 && !openedAt && source === 'startup') return 'no TUI started it';

  const first: Prompt['first'] = source === 'resume' ? 'loaded' : source ? 'made' : undefined;
  const openings = names.flatMap((name) => modifiedAt(join(markers, name)) ?? []);
  const [only, ...others] = suspectsOf(
    { session, folder: realPath(hook.cwd), first, openedAt, holder },
    { clients: findClients(daemon, home), openings },
  );
  if (only && others.length === 0) return { pid: only.pid, openedAt };
  return 'its tab cannot be told from the others. `codex --no-daemon` cures this';
}

/** The tab of a hook's session. Without one, the log says why. */
export function findTab(hook: Hook, { pid, notes, log }: Message, tabs: Tabs<Event, Facts>): CodexTab | undefined {
  const { session_id: session } = hook;
  const live = tabs.all().filter((tab) => isAlive(tab.process.pid));
  const own = live.find((tab) => tab.process.pid === pid);
  if (own) return own;

  const linkOf = ({ facts }: CodexTab) => facts.threads.find(({ thread, host }) => thread === session && host === pid);
  const holder = live.find(linkOf);
  if (holder && !isTyped(hook)) return holder;
  const home = homeOf({ CODEX_HOME: notes[0], HOME: homedir() });
  // A thread that was opened again since it was linked may be in another tab now.
  if (holder && linkOf(holder)?.openedAt === modifiedAt(join(markersOf(home), session))) return holder;

  const host = processes.get(pid);
  const silent = (why: string) => void log(`no terminal for session ${session}: ${why}`);
  if (!host || !isCodex(host)) return silent(`process ${pid} is gone, or is not Codex`);
  const mode = modeOf(host.argv.slice(1));
  // A server works for an editor or for remote TUIs. Its own terminal, if it has one, is not theirs.
  if (mode !== 'daemon') return mode === 'server' ? silent('it runs in an app server') : tabs.open(pid, log);
  if (!isTyped(hook)) return silent('it is linked to no tab');

  const client = findClient(hook, host, home, holder?.process.pid);
  const tab = typeof client === 'string' ? silent(client) : tabs.open(client.pid, log);
  for (const other of live) {
    if (other !== tab && other.facts.threads.some((thread) => thread.session === session)) {
      other.dispatch({ type: 'left', session });
    }
  }
  if (typeof client !== 'string')
    tab?.dispatch({ type: 'joined', thread: session, session, host: pid, openedAt: client.openedAt });
  return tab;
}
