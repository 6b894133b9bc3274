// Tracks which session is in which tab. Each session's MCP server (server.sh) announces itself.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Message, type Tabs, watchFile } from '@dirigo/follower';
import { guard, type Log, parseJson } from '@dirigo/reporter';
import { isAlive, processes, steady } from '@dirigo/reporter/node';
import * as z from 'zod/mini';
import { modeOf } from './cli.ts';
import type { Event } from './events.ts';
import { type GrokTab, locate, sessionOf } from './files.ts';
import type { Facts } from './fold.ts';
import { ANNOUNCE_SIGNAL, signalAtDeath } from './watchdog.ts';

const LIST_FILE = 'active_sessions.json';
const MAX_HOOKED = 256;
const list = z.array(z.object({ session_id: z.string(), pid: z.number() }));

interface Server {
  pid: number;
  /** The Grok that runs the session and its hooks. */
  parent: number;
  session: string;
  home: string;
  underLeader: boolean;
  /** The Grok that shows the session in its terminal. */
  tui?: number;
  log: Log;
}

type GrokTabs = Tabs<Event, Facts>;

/** The newest server is last. */
let servers: Server[] = [];
/** The sessions whose `SessionStart` hook has run, which can be before their server or after it. */
let hooked: Pick<Server, 'parent' | 'session'>[] = [];
/** The servers of Groks with no tab that have taken a session from a tab. The tab gets it back when they end. */
const borrowers = new Set<Server>();
/** The homes whose list of sessions is watched. */
const watchedHomes = new Set<string>();

/** A leader has the terminal and variables of the first TUI, so only Grok's list names a session's own TUI. */
function listedPid(home: string, session: string): number | undefined {
  try {
    return parseJson(list, readFileSync(join(home, LIST_FILE), 'utf8'))?.findLast((row) => row.session_id === session)
      ?.pid;
  } catch {
    return undefined;
  }
}

function askToAnnounce(session: string): void {
  for (const server of servers)
    if (server.session === session && isAlive(server.pid)) process.kill(server.pid, ANNOUNCE_SIGNAL);
}

function place(server: Server, tabs: GrokTabs, at: number): void {
  const { session, home, log, tui } = server;
  if (!tui) {
    log(`no tab yet: ${LIST_FILE} does not list the leader's session`);
    return;
  }
  const tab = tabs.open(tui, log);
  // Two Groks can open one session, as `grok -p --continue` does. Its files then describe the newer one, until that ends.
  const owners = tabs.all().filter((other) => other !== tab && sessionOf(other, session));
  for (const owner of owners) owner.dispatch({ type: 'left', session, at });
  if (owners.length > 0 && !tab) borrowers.add(server);
  if (!tab || sessionOf(tab, session)) return;
  tab.dispatch({ type: 'joined', session, at, home });
  reportHooks(server, tab);
  locate(tab);
}

function reportHooks({ parent, session }: Server, tab: GrokTab): void {
  if (!hooked.some((each) => each.parent === parent && each.session === session)) return;
  tab.dispatch({ type: 'hooked', session, at: steady() });
}

export function noteHooks({ pid: parent }: Message, session: string, tab: GrokTab | undefined): void {
  hooked = [...hooked, { parent, session }].slice(-MAX_HOOKED);
  const server = servers.findLast((each) => each.session === session);
  if (server && tab) reportHooks(server, tab);
}

export function announce({ pid: parent, notes, at, log }: Message, tabs: GrokTabs): void {
  const [session, home = '', pid] = notes;
  const mode = modeOf(processes.get(parent)?.argv.slice(1) ?? []);
  if (!session || mode === 'server') {
    log(`silent: ${session ? 'an ACP client reports for this session' : 'Grok named no session'}`);
    return;
  }
  const underLeader = mode === 'daemon';
  if (underLeader && !watchedHomes.has(home)) {
    watchedHomes.add(home);
    watchFile(join(home, LIST_FILE), () => guard(log, () => placeListed(tabs)));
  }
  const tui = underLeader ? listedPid(home, session) : parent;
  const server = { pid: Number(pid), parent, session, home, underLeader, tui, log };
  servers = [...servers.filter((other) => other.pid !== server.pid && isAlive(other.pid)), server];
  signalAtDeath(servers.map((each) => each.pid));
  place(server, tabs, steady(Math.floor(at)));
}

const leaderServers = (): Server[] => servers.filter(({ underLeader, pid }) => underLeader && isAlive(pid));

function placeListed(tabs: GrokTabs): void {
  for (const server of leaderServers()) {
    const tui = listedPid(server.home, server.session);
    // `/new` takes a session off the list, though its TUI keeps it.
    if (!tui || tui === server.tui) continue;
    server.tui = tui;
    place(server, tabs, steady());
  }
}

export function sweep(): boolean {
  for (const server of borrowers) if (!isAlive(server.pid) && borrowers.delete(server)) askToAnnounce(server.session);
  // A leader's session outlives its TUI while it works, and the next TUI to open it starts no new server.
  return leaderServers().length > 0;
}

/** When a tab closes, any other Grok that still runs its sessions must announce them again. */
export function release(tab: GrokTab): void {
  for (const { id } of tab.facts.sessions) askToAnnounce(id);
}
