import type { State } from '@dirigo/protocol';
import type { Agent } from './agent.ts';
import { plain, shortFolder } from './text.ts';

export interface Banner {
  /** Such as `codex is waiting in shop:2 api`. */
  title: string;
  /** Such as `Fix the login (payments, ~/shop)`. It can be empty. */
  body: string;
}

const EVENTS: Partial<Record<State, string>> = { waiting: 'is waiting', failed: 'failed', completed: 'completed' };

/** An agent gets a banner when it starts to wait, fails or completes. A second dialog in a row is no news. */
export const deservesBanner = ({ state }: Pick<Agent, 'state'>, before?: Pick<Agent, 'state'>): boolean =>
  state !== null && state in EVENTS && !(state === 'waiting' && before?.state === 'waiting');

/** The words of every banner, for an agent from `describeAgents`. They hold no control character. */
export function bannerOf(agent: Pick<Agent, 'source' | 'state' | 'place' | 'name' | 'branch' | 'cwd'>): Banner {
  const { source, state, place, name, branch, cwd } = agent;
  const work = [branch, cwd && shortFolder(cwd)].filter(Boolean).join(', ');
  return {
    title: plain(`${source} ${(state && EVENTS[state]) ?? state}${place ? ` in ${place}` : ''}`),
    body: plain(name && work ? `${name} (${work})` : (name ?? work)),
  };
}
