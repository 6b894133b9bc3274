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
  /** It was started with `resume` or the like. */
  reopens: boolean;
  /** Whether its arguments hold a session's id. */
  names(session: string): boolean;
  isIn(folder: string): boolean;
}

export interface Prompt {
  session: string;
  folder: string;
  /** Known for a thread's first prompt since it was made, or was loaded again. */
  first?: 'made' | 'loaded';
  /** When a TUI last opened the thread. */
  openedAt?: number;
  /** The TUI that was linked to it before. */
  holder?: number;
}

export interface Scene {
  clients: Client[];
  /** `openedAt` of every thread. */
  openings: number[];
}

/**
 * A TUI opens a thread as it starts. So if no more threads were opened since some launch than TUIs have started, those
 * threads are theirs. Gives the smallest such group that accounts for the opening at `at`.
 */
function openers({ clients, openings }: Scene, at: number): Client[] | undefined {
  // One that is still at a start-up dialog has no connection.
  const started = clients.filter(({ connections }) => connections.length > 0);
  return started
    .flatMap(({ launchedAt: since }) => {
      if (since === undefined || since > at) return [];
      const group = started.filter(({ launchedAt = 0 }) => launchedAt >= since);
      return openings.filter((opening) => opening >= since).length === group.length ? [group] : [];
    })
    .sort((a, b) => a.length - b.length)[0];
}

function couldHaveOpened(scene: Scene, at: number, loaded: boolean): Client[] {
  const connectedSince = ({ connections }: Client) => connections.length === 0 || Math.max(...connections) >= at;
  const launched = (openers(scene, at) ?? scene.clients).filter(({ launchedAt = 0 }) => launchedAt <= at);
  return loaded && launched.length > 1 ? launched.filter(connectedSince) : launched;
}

/** The TUIs that the prompt may have come from. It is linked only if there is exactly one. */
export function suspectsOf({ session, folder, first, openedAt, holder }: Prompt, scene: Scene): Client[] {
  const left = openedAt === undefined ? scene.clients : couldHaveOpened(scene, openedAt, first !== undefined);
  if (left.length <= 1) return left;
  const named = left.filter((client) => client.names(session));
  if (named.length > 0) return left.filter((client) => named.includes(client) || client.pid === holder);
  const near = left.filter((client) => client.pid === holder || client.isIn(folder));
  // Any TUI can switch to any folder's old thread, so for those the folder alone proves nothing.
  const proven = first === 'made' || near.every(({ pid, reopens }) => reopens || pid === holder);
  return proven ? near : left;
}
