import { writeFileSync } from 'node:fs';
import { STATES } from '@dirigo/protocol';
import { paneOf, parseJson } from '@dirigo/reporter';
import * as z from 'zod/mini';
import { type Agent, compareAgents, needsUser } from './agent.ts';
import { describeAgents } from './describe.ts';
import { pathOf, readNote } from './folder.ts';
import { markSeen } from './seen.ts';
import { placeOf, terminalOf } from './terminals/index.ts';
import { tabOf } from './terminals/tab.ts';
import type { Tab } from './terminals/terminal.ts';
import { x11 } from './terminals/x11.ts';
import { plain, shortFolder } from './text.ts';
import { clientsOf, showPane } from './tmux.ts';

/** The tmux client that the user acts from. It is the one that moves, if the agent is on its server. */
export interface From {
  socket: string;
  client: string;
}

/** The client that shows this process's own pane or popup, if it is in tmux. */
export async function ownClient(): Promise<From | undefined> {
  const [, socket, session] = /^(.*),\d+,(\d+)$/.exec(process.env.TMUX ?? '') ?? [];
  if (!socket) return undefined;
  const clients = await clientsOf({ socket });
  const client =
    clients.find(({ pane }) => pane === paneOf(process.env)) ?? clients.find((one) => one.session === `$${session}`);
  return client && { socket, client: client.name };
}

/** Takes a sentence for the user when the jump worked, but they may still have to find the terminal. */
type Note = (sentence: string) => void;

/** Brings a tab to the front. If it cannot, it gives advice for the user, which may be empty. */
async function focusTab(tab: Tab | undefined, note: Note): Promise<string | undefined> {
  if (!tab) return '';
  const terminal = terminalOf(tab);
  // Its window is better than nothing, and is the tab itself if the terminal has no other.
  const mayHaveWindow = terminal !== x11 && !tab.env.STY;
  const reached = (await terminal?.focus(tab)) ?? (mayHaveWindow ? await x11.focus(tab) : undefined);
  if (typeof reached === 'object') {
    const problem = await focusAround('screen', reached.client, note);
    return problem && void note(problem);
  }
  if (reached === 'tab') return undefined;
  return terminal === x11 && reached ? '' : (terminal?.advice ?? '');
}

/** Brings the terminal around a multiplexer's client to the front. */
async function focusAround(multiplexer: string, client: number, note: Note): Promise<string | undefined> {
  const tab = tabOf(client);
  const advice = await focusTab(tab, note);
  if (advice === undefined) return undefined;
  return plain(`${multiplexer} now shows it in ${tab ? placeOf(tab) : 'its terminal'}. ${advice}`.trim());
}

async function focusPane(agent: Agent, from: From | undefined, note: Note): Promise<string | undefined> {
  const own = from && from.socket === agent.socket ? from.client : undefined;
  const client = await showPane(agent, own);
  if (!client) return 'No terminal is attached to that tmux. Run "tmux attach".';
  if (client.name === own) return undefined;
  const problem = await focusAround('tmux', client.pid, note);
  // Without focus-events, tmux takes every terminal to have the focus.
  return problem && client.inView.length > 0 ? void note(problem) : problem;
}

/**
 * Takes the user to an agent, and marks its outcome as seen. If it cannot, it gives a sentence that says where to look.
 * It sends no key.
 */
export async function goTo(agent: Agent, from?: From, note: Note = () => {}): Promise<string | undefined> {
  const { socket, pane, tty, owner } = agent;
  const advice = await (socket && pane
    ? focusPane(agent, from, note)
    : focusTab(tty ? tabOf(owner, tty) : undefined, note));
  if (advice === undefined) return void (await markSeen([agent]));
  const [{ source, name, place, cwd } = agent] = await describeAgents([agent]);
  const folder = cwd ? ` It works in ${shortFolder(cwd)}.` : '';
  const where = place ? `is in ${name ? `the tab "${name}", in ` : ''}${place}.` : 'has no terminal.';
  return plain(`${source} ${where}${folder} ${advice}`.trim());
}

const LAST_STOP = 'last-jump';
const stopSchema = z.object({ id: z.string(), state: z.enum(STATES), since: z.number() });
type Stop = z.infer<typeof stopSchema>;

/**
 * The agent that has waited longest, and after the waiting ones each outcome that was not seen. The round goes on from
 * the last stop while the user is still there and that agent has not moved on. `isHere` is unknown outside tmux.
 */
export function nextAgent(agents: Agent[], last?: Stop, isHere?: (agent: Agent) => boolean): Agent | undefined {
  const needy = agents.filter(needsUser);
  const others = needy.filter((agent) => !isHere?.(agent));
  const goesOn = agents.some(
    (agent) => agent.id === last?.id && agent.since === last.since && (isHere?.(agent) ?? true),
  );
  return (last && goesOn ? others.find((agent) => compareAgents(agent, last) > 0) : undefined) ?? others[0] ?? needy[0];
}

/** Goes to the next of these agents that needs the user. If there is none, or no way there, it gives a sentence. */
export async function jump(agents: Agent[], from?: From, note?: Note): Promise<string | undefined> {
  const here = from && (await clientsOf(from)).find(({ name }) => name === from.client)?.pane;
  const isHere = here ? ({ socket, pane }: Agent) => socket === from.socket && pane === here : undefined;
  // An agent with no terminal would be a stop that nobody can get past.
  const inTabs = agents.filter(({ tty, pane }) => tty || pane);
  const next = nextAgent(inTabs.some(needsUser) ? inTabs : agents, parseJson(stopSchema, readNote(LAST_STOP)), isHere);
  if (!next) return 'No agent is waiting';
  const problem = await goTo(next, from, note);
  try {
    writeFileSync(pathOf(LAST_STOP), JSON.stringify({ id: next.id, state: next.state, since: next.since }), {
      mode: 0o600,
    });
  } catch {
    // On a full disk the next jump starts a new round.
  }
  return problem;
}
