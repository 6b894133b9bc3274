/** What the follower has learned about a conversation. It is kept in memory only, and can be learned again. */
export interface Session {
  folder?: string;
  /** Why SessionStart fired, until the first prompt has been linked. */
  source?: string;
  /** When its last turn ended. */
  endedAt?: number;
  /** What is known since a TUI last opened it. */
  opening?: {
    openedAt?: number;
    /** The pids of the TUIs that may have it open. */
    viewers: number[];
    hasTurn?: boolean;
  };
  /** No TUI started it, so it is an editor's. */
  isForeign?: boolean;
}

/** A thread can go without an event, so the entries that were used longest ago are dropped. */
export const MAX_SESSIONS = 256;

export const sessions = new Map<string, Session>();

export function sessionOf(id: string): Session {
  const session = sessions.get(id) ?? {};
  sessions.delete(id);
  sessions.set(id, session);
  for (const old of [...sessions.keys()].slice(0, -MAX_SESSIONS)) sessions.delete(old);
  return session;
}
