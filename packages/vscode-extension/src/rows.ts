// What the window shows, decided from the list of agents. Nothing here touches the editor or the system.
import { type Agent, deservesBanner, hasOutcome, seenLast } from '@dirigo/agents';
import { mostUrgent, type State } from '@dirigo/protocol';

/** The state after a CLI's own OSC 7501, which tells of dialogs that its plugin misses. */
export interface Correction {
  state: State;
  reason?: string;
  since: number;
  /** When that report was read, and the plugin's last state in the output before it. */
  readAt: number;
  over: State | null;
  seen?: true;
}

/** What is known of one of this window's terminals. */
export interface TabFacts {
  tty?: string;
  /** A run that ended before this time was in an earlier terminal with the same device. */
  ownsDeviceSince: number;
  /** By source. */
  corrections: ReadonlyMap<string, Correction>;
}

/** An agent, with its tab if that is in this window. */
export type Row<Tab> = Agent & { tab?: Tab };

export const isIn = (agent: Agent, { tty, ownsDeviceSince }: Omit<TabFacts, 'corrections'>): boolean =>
  tty !== undefined && agent.tty === tty && !(agent.finished && agent.since < ownsDeviceSince);

/** The editor hands output over late, so a correction counts only if it came after the record's last change. */
function corrected(agent: Agent, correction: Correction | undefined): Agent {
  const isLater = correction?.over === agent.state && correction.readAt >= agent.since;
  if (!isLater || correction.state === agent.state) return agent;
  const { state, reason, since, seen } = correction;
  return { ...agent, state, reason, since, seen };
}

/** This window's agents, and then the machine's others. */
export function rowsOf<Tab extends TabFacts>(agents: Agent[], tabs: Tab[]): Row<Tab>[] {
  const rows = agents.map((agent): Row<Tab> => {
    const tab = tabs.find((one) => isIn(agent, one));
    return tab ? { ...corrected(agent, tab.corrections.get(agent.source)), tab } : agent;
  });
  return [...seenLast(rows.filter(({ tab }) => tab)), ...seenLast(rows.filter(({ tab }) => !tab))] as Row<Tab>[];
}

export interface TabMark {
  source: string;
  state: State;
  seen?: true;
}

/** As in tmux, an outcome that was seen stays only until the user leaves its tab. */
export function markOf(agents: Pick<Agent, 'source' | 'state' | 'seen'>[], isCurrent: boolean): TabMark | undefined {
  const marks = agents.flatMap(({ source, state, seen }) => (state ? { source, state, seen } : []));
  return mostUrgent(marks.filter(({ seen }) => !seen)) ?? (isCurrent ? mostUrgent(marks) : undefined);
}

export interface Move<Item> {
  agent: Item;
  from: Agent['state'];
}

/**
 * The agents whose state differs between two lists. An agent is known by its terminal and source, so a state that
 * passes from one record to another is no move. One with no terminal has no place to show.
 */
export function movesOf<Item extends Agent>(before: Item[], after: Item[]): Move<Item>[] {
  const byPlace = (agents: Item[]) =>
    new Map(agents.toReversed().flatMap((agent) => (agent.tty ? [[`${agent.source} ${agent.tty}`, agent]] : [])));
  const earlier = byPlace(before);
  return [...byPlace(after)]
    .map(([place, agent]) => ({ agent, from: earlier.get(place)?.state ?? null }))
    .filter(({ agent, from }) => agent.state !== from);
}

/** An agent that starts to work has most likely just been given a prompt or an answer. */
export const followsKey = ({ agent }: Move<Agent>): boolean => agent.state === 'running';

/** `isWanted` holds the user's settings. */
export const isNews = ({ agent, from }: Move<Agent>, isWanted: (state: State) => boolean): boolean =>
  agent.state !== null && deservesBanner(agent, { state: from }) && !agent.seen && isWanted(agent.state);

export const isUnseen = (agent: Agent): boolean => hasOutcome(agent) && !agent.seen;
