// The one rule for whether a record still stands. A killed agent cannot remove its record, so every reader asks here.
import { statSync } from 'node:fs';
import { uptime } from 'node:os';
import { FINISHED_MS } from '@dirigo/reporter';
import { isAlive, processes } from '@dirigo/reporter/node';
import type { Agent } from './agent.ts';

/** `ending` means that the agent is dead, but its follower lives and may still write how the run ended. */
export type Life = 'listed' | 'ending' | 'gone';

/** macOS has no boot id, but its start times are dates, so only a record with no process needs the second test. */
const isFromEarlierBoot = ({ boot, finished, since }: Agent, thisBoot: string | undefined): boolean =>
  thisBoot ? boot !== thisBoot : finished === true && since < Date.now() - uptime() * 1000;

/** A new terminal takes the number of a closed one. On Linux the device is then newer than the record. */
function isTerminalOpen({ tty, opened }: Agent): boolean {
  if (!tty) return true;
  try {
    return statSync(tty).ctimeMs <= opened + 1 || process.platform !== 'linux';
  } catch {
    return false;
  }
}

/** A check that is cheap enough to poll. It misses a pid that another process has taken. */
export const seemsListed = (agent: Agent): boolean =>
  agent.finished ? Date.now() - agent.since < FINISHED_MS && isTerminalOpen(agent) : isAlive(agent.owner ?? 0);

/** Looks all these agents' processes up at once, which on macOS is one run of `ps`. */
export function judge(agents: Agent[]): (agent: Agent) => Life {
  const boot = processes.bootId();
  const starts = processes.startTimes(agents.flatMap(({ finished, owner }) => (!finished && owner) || []));
  return (agent) => {
    const { finished, owner, started, writer } = agent;
    if (isFromEarlierBoot(agent, boot)) return 'gone';
    if (finished) return seemsListed(agent) ? 'listed' : 'gone';
    if (owner && started && starts.get(owner) === started) return 'listed';
    return writer && writer !== owner && isAlive(writer) ? 'ending' : 'gone';
  };
}

/** Agents with the same key share one mark on a tab. */
export const markKeyOf = ({ source, tty }: Agent): string | undefined => tty && `${source} ${tty}`;

/** Of agents with one key, the finished runs whose place the next has taken, as it has on the tab. */
export const replacedAmong = (agents: Agent[]): Agent[] =>
  agents.filter(({ finished, since }) => finished && agents.some(({ opened }) => opened > since));

/** A plugin, and `run` or tmux around it, can both know of one agent. Only one of them reports its states. */
export function withoutTwins(agents: Agent[]): Agent[] {
  const taken = new Set(agents.filter(({ state, finished }) => state && !finished).map(markKeyOf));
  return agents.filter((agent) => {
    const key = markKeyOf(agent);
    return agent.state || !key || (!taken.has(key) && taken.add(key));
  });
}
