import { markSeen } from '@dirigo/agents';
import { agentOf, type PlacedMark } from './marks.ts';
import type { Server } from './server.ts';
import { SAME_TURN_MS } from './timing.ts';

const keyOf = ({ pane, source, state, since }: PlacedMark): string => `${pane} ${source} ${state} ${since}`;

/** Returns the function that tells the list of each outcome that the user has looked at in tmux. */
export function createSeenNoter(server: Server) {
  let noted = new Set<string>();

  async function note(mark: PlacedMark): Promise<void> {
    const agent = await agentOf(server, mark, ({ since }) => Math.abs(since - mark.since * 1000) < SAME_TURN_MS);
    if (agent) await markSeen([agent]);
  }

  return (marks: PlacedMark[]) => {
    const seen = marks.filter((mark) => mark.seen);
    const fresh = seen.filter((mark) => !noted.has(keyOf(mark)));
    noted = new Set(seen.map(keyOf));
    return Promise.all(fresh.map(note));
  };
}
