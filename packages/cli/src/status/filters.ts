import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Agent } from '@dirigo/agents';
import { STATES, type State, sourceSchema } from '@dirigo/protocol';
import { type Command, InvalidArgumentError } from 'commander';

export interface Filters {
  source?: string[];
  state?: State[];
  pid?: number[];
  pane?: string[];
  cwd?: string[];
  under?: string[];
}

/** A parser for a comma list. An option that is given twice adds to its list. */
const listOf =
  (isValid: (item: string) => boolean, advice: string) =>
  (text: string, earlier: string[] = []): string[] => {
    const items = text.split(',').map((item) => item.trim());
    if (!items.every(isValid)) throw new InvalidArgumentError(advice);
    return [...earlier, ...items];
  };

const parseSources = listOf(
  (item) => sourceSchema.safeParse(item).success,
  'A source is 1 to 32 of a-z, 0-9, ".", "_" and "-".',
);
const parseStates = listOf((item) => STATES.some((state) => state === item), `The states are ${STATES.join(', ')}.`);

function parsePid(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('A pid is a whole number above 0.');
}

function parsePane(text: string): string {
  if (/^%\d+$/.test(text)) return text;
  throw new InvalidArgumentError('Give the id of a pane, such as %7.');
}

/** A record holds the real path. Its folder may have been deleted since. */
function parseFolder(text: string): string {
  if (!text) throw new InvalidArgumentError('Give a folder, such as ".".');
  return existsSync(text) ? realpathSync(text) : resolve(text);
}

/** A filter that is given twice matches either value. */
const repeated =
  <Value>(parse: (text: string) => Value) =>
  (text: string, earlier: Value[] = []): Value[] => [...earlier, parse(text)];

export const withFilters = (command: Command, stateHelp = 'only these states, as a comma list'): Command =>
  command
    .option('--source <names>', 'only these CLIs or senders, as a comma list', parseSources)
    .option('--state <states>', stateHelp, parseStates)
    .option('--pid <pid>', 'only the agent that this process is or launched', repeated(parsePid))
    .option('--pane <id>', 'only the agents in this tmux pane, such as %7', repeated(parsePane))
    .option('--cwd <folder>', 'only the agents that work in this folder', repeated(parseFolder))
    .option('--under <folder>', 'only the agents that work in this folder or below it', repeated(parseFolder));

export const hasPid = (agent: Agent, pid: number): boolean =>
  agent.pid !== undefined && [agent.pid, agent.owner, agent.launcher].includes(pid);

/** Each tmux server has its own `%7`. Inside tmux, a pane is one of that server's. */
function isInPane({ pane, socket }: Agent, wanted: string): boolean {
  const ours = process.env.TMUX?.replace(/(,[^,]*){2}$/, '');
  return pane === wanted && (!ours || !socket || socket === ours);
}

const isUnder = ({ cwd }: Agent, folder: string): boolean =>
  cwd !== undefined && `${cwd}/`.startsWith(folder.replace(/\/?$/, '/'));

/** Whether the filters choose this agent, whatever its state. */
export const isChosen = ({ source, pid, pane, cwd, under }: Filters, agent: Agent): boolean =>
  (!source || source.includes(agent.source)) &&
  (!pid || pid.some((one) => hasPid(agent, one))) &&
  (!pane || pane.some((one) => isInPane(agent, one))) &&
  (!cwd || cwd.some((one) => one === agent.cwd)) &&
  (!under || under.some((one) => isUnder(agent, one)));

export const matches = (filters: Filters, agent: Agent): boolean =>
  isChosen(filters, agent) && (!filters.state || filters.state.some((state) => state === agent.state));
