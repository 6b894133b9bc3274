import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { HandOver, Tab, Tabs } from '@dirigo/reporter/follower';
import { type ProcessInfo, processes } from '@dirigo/reporter/node';
import { findClients, homeOf, modifiedAt, realPath } from './clients.ts';
import { argumentsOf, isDaemon, isServer } from './command-line.ts';
import type { Event, Hook } from './events.ts';
import type { Facts } from './fold.ts';
import { timeOf } from './ids.ts';
import { suspectsOf } from './link.ts';

type CodexTabs = Tabs<Event, Facts>;
export type CodexTab = Tab<Event, Facts>;

/** A TUI leaves an empty file here for each thread that it opens. An editor on the same daemon leaves none. */
const TUI_THREADS = 'tui-thread-reference-capabilities';
const MAX_LINKS = 256;

/** From SessionStart, which comes with a thread's first prompt: by session, the pid of its TUI. */
const links = new Map<string, number>();

/** Only these show that some TUI is on that thread now. A turn goes on firing the others after its TUI has quit. */
const isTyped = ({ hook_event_name: name, agent_id }: Hook): boolean =>
  !agent_id && (name === 'SessionStart' || name === 'UserPromptSubmit' || name === 'PreCompact');

function findClient(hook: Hook, daemon: ProcessInfo, tabs: CodexTabs): number | string {
  const { session_id: session, source } = hook;
  const home = homeOf(processes.env(daemon.pid));
  const opened = existsSync(join(home, TUI_THREADS)) ? readdirSync(join(home, TUI_THREADS)) : undefined;
  const fresh = source === 'startup' || source === 'clear' || source === 'fork';
  if (fresh && opened && !opened.includes(session)) return 'no TUI started it';
  const lock = join(home, 'thread-writer-locks', `${session}.lock`);
  const loadedAt = fresh ? timeOf(session) : source === 'resume' ? modifiedAt(lock) : undefined;
  const [only, ...others] = suspectsOf(
    { session, folder: realPath(hook.cwd), loadedAt, fresh },
    {
      clients: findClients(daemon, home),
      threads: opened?.map(timeOf) ?? [],
      prompted: tabs.all().flatMap((tab) => (tab.facts.session ? tab.process.pid : [])),
    },
  );
  return only && others.length === 0
    ? only.pid
    : 'its tab cannot be told from the others. `codex --no-daemon` cures this';
}

function findLinked(hook: Hook, tabs: CodexTabs): CodexTab | undefined {
  const { session_id: session } = hook;
  const all = tabs.all().filter(({ process }) => processes.get(process.pid));
  const linked = all.find(({ process }) => process.pid === links.get(session));
  // A prompt for a thread that its tab has left may have been typed anywhere.
  const current = linked ?? all.find(({ facts }) => facts.session === session);
  if (current || isTyped(hook)) return current;
  return all.find(({ facts }) => facts.threads.some((thread) => thread.session === session));
}

/** The tab of a hook's session. Without one, the log says why. */
export function findTab(hook: Hook, { pid, log }: HandOver, tabs: CodexTabs): CodexTab | undefined {
  const own = tabs.all().find((tab) => tab.process.pid === pid);
  if (own) return own;
  const linked = findLinked(hook, tabs);
  if (linked && !hook.source) return linked;

  const host = processes.get(pid);
  const silent = (why: string) => void log(`no terminal for session ${hook.session_id}: ${why}`);
  if (!host || argumentsOf(host) === undefined) return silent(`process ${pid} is gone, or is not Codex`);
  if (!isDaemon(host)) return isServer(host) ? silent('it runs in an app server') : tabs.open(pid, log);
  if (!isTyped(hook)) return silent('it is linked to no tab');
  const client = findClient(hook, host, tabs);
  if (typeof client === 'string') return linked ?? silent(client);
  for (const [session, other] of links) if (other === client || links.size >= MAX_LINKS) links.delete(session);
  links.set(hook.session_id, client);
  return tabs.open(client, log);
}
