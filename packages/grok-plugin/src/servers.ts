// Which session is in which tab. Each session's MCP server (server.sh) announces itself.
import { type FSWatcher, readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import type { Log } from '@dirigo/reporter';
import type { HandOver, Tabs } from '@dirigo/reporter/follower';
import { isAlive, processes } from '@dirigo/reporter/node';
import * as z from 'zod/mini';
import { type Event, parseJson } from './events.ts';
import { type GrokTab, locate, sessionOf } from './files.ts';
import type { Facts } from './fold.ts';
import { modeOf } from './mode.ts';
import { BELL, ringAtDeath } from './watchdog.ts';

const LIST_FILE = 'active_sessions.json';
const list = z.array(z.object({ session_id: z.string(), pid: z.number() }));

interface Server {
  pid: number;
  session: string;
  home: string;
  /** The Grok that runs the session in its own terminal. A leader's session has none. */
  agent?: number;
  log: Log;
}

type GrokTabs = Tabs<Event, Facts>;

/** The newest last. */
let servers: Server[] = [];
const lists = new Map<string, FSWatcher>();

/** A leader has the terminal and variables of the first TUI, so only Grok's list can tell a session's own. */
function listedPid({ home, session }: Server): number | undefined {
  try {
    return parseJson(list, readFileSync(join(home, LIST_FILE), 'utf8'))?.findLast((row) => row.session_id === session)
      ?.pid;
  } catch {
    return undefined;
  }
}

function place(server: Server, tabs: GrokTabs, at: number): void {
  const { session, home, log } = server;
  const pid = server.agent ?? listedPid(server);
  if (!pid) return;
  const tab = tabs.open(pid, log);
  for (const other of tabs.all()) {
    if (other !== tab && sessionOf(other, session)) other.dispatch({ type: 'left', session, at });
  }
  if (!tab || sessionOf(tab, session)) return;
  tab.dispatch({ type: 'joined', session, at, home });
  locate(tab);
}

export function announce({ pid: parent, notes, at, log }: HandOver, tabs: GrokTabs): void {
  const [session, home = '', pid] = notes;
  const mode = modeOf(processes.get(parent)?.command ?? '');
  if (!session || mode === 'acp') {
    log(`silent: ${session ? 'an ACP client reports for this session' : 'Grok named no session'}`);
    return;
  }
  const server = { pid: Number(pid), session, home, agent: mode === 'leader' ? undefined : parent, log };
  servers = [...servers.filter((other) => other.pid !== server.pid && isAlive(other.pid)), server];
  ringAtDeath(servers.map((each) => each.pid));
  if (mode === 'leader' && !lists.has(home)) {
    // The folder, since the file is replaced at each change.
    const watcher = watch(home, (_, name) => name?.startsWith(LIST_FILE) && placeListed(tabs));
    lists.set(
      home,
      watcher.on('error', (error) => log(`error: ${error}`)),
    );
  }
  place(server, tabs, Math.floor(at));
}

const leaderServers = (): Server[] => servers.filter(({ agent, pid }) => !agent && isAlive(pid));

function placeListed(tabs: GrokTabs): void {
  for (const server of leaderServers()) place(server, tabs, Date.now());
}

/** A leader's session outlives its TUI while it works, and the next TUI to open it starts no new server. */
export const expectsTab = (): boolean => leaderServers().length > 0;

/** Has a closed tab's sessions announced again by whoever still runs them, such as the TUI that a `-p` run borrowed one from. */
export function release(tab: GrokTab): void {
  for (const { pid, session } of servers) if (sessionOf(tab, session) && isAlive(pid)) process.kill(pid, BELL);
}
