// Under the daemon nothing names the TUI that a prompt was typed in. It is found by ruling the others out.

/** A TUI that may be the daemon's client. Times are in milliseconds since the epoch. */
export interface Client {
  pid: number;
  launchedAt?: number;
  /**
   * When each connection to it was first seen. A TUI serves tools on a port of its own, and the daemon connects there
   * for each thread that this TUI loads.
   */
  connections: number[];
  /** It was started with `resume` or the like. Any other TUI starts a thread as it opens. */
  reopens: boolean;
  /** Whether its arguments hold a session's id. */
  names(session: string): boolean;
  isIn(folder: string): boolean;
}

export interface Prompt {
  session: string;
  folder: string;
  /** When the thread was loaded, if this is its first prompt since. */
  loadedAt?: number;
  /** It was made then, not resumed. */
  fresh: boolean;
}

export interface Scene {
  clients: Client[];
  /** When each thread that a TUI has opened was made. */
  threads: number[];
  /** The TUIs that have had a prompt already. */
  prompted: number[];
}

const couldHaveLoaded = ({ launchedAt = 0, connections }: Client, at: number): boolean =>
  launchedAt <= at && (connections.length === 0 || connections.some((seen) => seen >= at));

/**
 * If no more threads were made since some TUI's launch than TUIs have opened with one, then each of those threads is
 * the first of one of those TUIs. Gives the smallest such group that accounts for the thread made at `at`.
 */
function openers({ clients, threads }: Scene, at: number): Client[] | undefined {
  const opened = clients.filter(({ reopens, connections }) => !reopens && connections.length > 0);
  return opened
    .flatMap(({ launchedAt: since }) => {
      if (since === undefined || since > at) return [];
      const group = opened.filter(({ launchedAt = 0 }) => launchedAt >= since);
      return threads.filter((made) => made >= since).length === group.length ? [group] : [];
    })
    .sort((a, b) => a.length - b.length)[0];
}

/** The TUIs that the prompt may have come from. It is linked only if there is exactly one. */
export function suspectsOf({ session, folder, loadedAt, fresh }: Prompt, scene: Scene): Client[] {
  const { clients, prompted } = scene;
  if (clients.length <= 1) return clients;
  const loaders = loadedAt === undefined ? [] : clients.filter((client) => couldHaveLoaded(client, loadedAt));

  if (fresh && loadedAt !== undefined) {
    const group = openers(scene, loadedAt) ?? clients;
    const left = loaders.filter((client) => group.includes(client));
    return left.length > 1 ? left.filter((client) => client.isIn(folder)) : left;
  }

  // Any TUI can resume any folder's thread, so here the folder alone proves nothing.
  const resumers = clients.filter(({ pid, reopens }) => reopens && !prompted.includes(pid));
  const named = resumers.filter((client) => client.names(session));
  if (named.length > 0) return named;
  const left = loaders.length === 1 ? loaders : resumers;
  return left.filter((client) => client.isIn(folder));
}
