// Under the daemon, nothing names the TUI that sent a prompt. These rules find it by ruling the others out.
// All times are in milliseconds since the epoch.
import { ROUND_TRIP_MS, STARTUP_MS } from './timing.ts';

/** The pid of a client that has exited. It may have sent the prompt just before, so it must be ruled out too. */
export const EXITED = 0;

/** A TUI that may be the daemon's client. */
export interface Client {
  pid: number;
  launchedAt?: number;
  /** It has read no input since this time. */
  readBy: number;
  /** It has drawn nothing since this time. */
  drawnBy: number;
  /**
   * When its newest connection was first seen. A TUI serves tools on a port of its own, and the daemon connects to
   * that port for each thread that this TUI loads.
   */
  connectedAt?: number;
  /** It was started to open an old thread, as with `resume` or `fork`. */
  reopens?: boolean;
  /** Whether it was started with `resume` and this id. */
  resumes?(session: string): boolean;
  isIn?(folder: string): boolean;
}

/** What Codex's files say about a thread. */
export interface Opening {
  /** When the daemon loaded it. It is missing once the daemon has unloaded it. */
  loadedAt?: number;
  /** When a TUI last opened it. It is missing for a thread that an editor or `codex exec` made. */
  openedAt?: number;
  /** The daemon has its rollout open. A thread that a TUI has just made has none until its first turn. */
  hasRollout?: boolean;
}

export interface Subject extends Opening {
  session: string;
  folder?: string;
  /** It has had no turn, so no second TUI can have resumed it. */
  isEmpty?: boolean;
}

export interface Scene {
  now: number;
  clients: Client[];
  /** Those of all threads. */
  openings: Opening[];
}

/** Whether the only TUI that has opened the thread is the one that had the daemon load it. */
export const isOpenedOnce = ({ openedAt, loadedAt = 0, isEmpty }: Subject): boolean =>
  openedAt !== undefined && (isEmpty || openedAt - loadedAt < ROUND_TRIP_MS);

/** A TUI that resumes a thread just as another has it loaded leaves no connection, and no later `openedAt`. */
export const mayHaveJoined = ({ reopens, connectedAt, launchedAt = 0 }: Client, { isEmpty, openedAt = 0 }: Subject) =>
  !isEmpty && reopens && connectedAt === undefined && openedAt - launchedAt < STARTUP_MS;

/**
 * A TUI opens a thread as it starts. So if exactly as many threads were opened since some launch as TUIs have started,
 * each of those TUIs opened one. This gives the smallest such group that accounts for the opening at `at`.
 */
function startersOf({ now, clients, openings }: Scene, at: number): Client[] | undefined {
  // A TUI that is still at a start-up dialog has no connection.
  const started = clients.filter(({ connectedAt }) => connectedAt !== undefined);
  const groups = started.flatMap(({ launchedAt: since }) => {
    if (since === undefined || since > at) return [];
    const group = started.filter(({ launchedAt = 0 }) => launchedAt >= since);
    // A thread with no `openedAt` is mostly a subagent. But a TUI may have resumed it, or be making it right now.
    const mayResume = group.some(({ reopens }) => reopens);
    const opened = openings.filter(({ openedAt, loadedAt = 0, hasRollout }) =>
      openedAt === undefined
        ? loadedAt >= since && (mayResume || (!hasRollout && loadedAt >= now - ROUND_TRIP_MS))
        : openedAt >= since,
    );
    return opened.length === group.length ? [group] : [];
  });
  return groups.sort((a, b) => a.length - b.length)[0];
}

/** The TUIs that may have the thread open. */
export function viewersOf(subject: Subject, scene: Scene): Client[] {
  const { session, folder, openedAt = scene.now } = subject;
  const hadExited = ({ pid, readBy }: Client) => pid === EXITED && readBy < openedAt && isOpenedOnce(subject);
  const launched = scene.clients.filter((client) => (client.launchedAt ?? 0) <= openedAt && !hadExited(client));
  const starters = isOpenedOnce(subject) && startersOf(scene, openedAt);
  if (!starters) return launched;
  // Only here does a folder prove anything: a TUI's first thread is in its own folder, unless it is an old one.
  const near = starters.filter((client) => starters.length === 1 || client.reopens || !folder || client.isIn?.(folder));
  const named = starters.filter((client) => client.resumes?.(session));
  const loaders = named.length > 0 ? named : near;
  return launched.filter((client) => loaders.includes(client) || mayHaveJoined(client, subject));
}

/** A TUI draws each change to the thread that it shows. This gives those that may have drawn the one at `at`. */
export const drawersOf = (viewers: Client[], at: number): Client[] =>
  viewers.filter(({ drawnBy }) => drawnBy >= at - ROUND_TRIP_MS);

/** The viewers that may have sent what the daemon got at `at`. `isFirst` is for the first since the thread was opened. */
export function sendersOf(viewers: Client[], subject: Subject, at: number, isFirst: boolean): Client[] {
  const { loadedAt = 0, openedAt = loadedAt } = subject;
  const once = isOpenedOnce(subject);
  const typedFrom = isFirst ? Math.max(once ? loadedAt : openedAt, at - STARTUP_MS) : at;
  const typists = viewers.filter(({ readBy }) => readBy >= Math.min(typedFrom, at) - ROUND_TRIP_MS);
  const loaders = typists.filter(({ connectedAt = loadedAt }) => connectedAt >= loadedAt);
  // If no TUI has a new connection, the daemon may not have made it yet.
  return once && loaders.some(({ connectedAt }) => connectedAt) ? loaders : typists;
}
