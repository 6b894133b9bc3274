import { statusFolder } from '@dirigo/reporter/node';
import { type Command, Option } from 'commander';
import { MARKS } from '../marks.ts';
import { BY_URGENCY, presentOf, publicOf, type ShownAgent, sortAgents, toJson } from '../status/agent.ts';
import { type Filters, matches, withFilters } from '../status/filters.ts';
import { readFolder } from '../status/folder.ts';
import { findPlaces } from '../status/panes.ts';

interface Options extends Filters {
  json?: boolean;
  short?: boolean;
}

const countsOf = (agents: ShownAgent[]): string =>
  BY_URGENCY.flatMap((state) => {
    const count = agents.filter((agent) => agent.state === state).length;
    return count > 0 ? `${MARKS[state]}${count}` : [];
  }).join(' ');

async function tableText(agents: ShownAgent[]): Promise<string> {
  // The table's libraries load while tmux answers, and the other commands do not pay for them.
  const [placeOf, { tableOf }] = await Promise.all([findPlaces(agents), import('../status/table.ts')]);
  return tableOf(agents, placeOf, process.stdout.columns || undefined).join('\n');
}

async function printStatus({ json, short, ...filters }: Options): Promise<void> {
  const all = [...readFolder(statusFolder(process.env)).values()].map(presentOf);
  const agents = sortAgents(all.filter((agent) => matches(filters, agent)));
  const text = json ? toJson(agents.map(publicOf)) : short ? countsOf(agents) : await tableText(agents);
  if (text) process.stdout.write(`${text}\n`);
}

export function status(program: Command): void {
  const command = program
    .command('status')
    .description('List the agents on this machine, most urgent first.')
    .option('--json', 'print an array of records')
    .addOption(new Option('--short', 'print one line of counts, or nothing if there is no agent').conflicts('json'));
  withFilters(command)
    .addHelpText('after', '\nExamples:\n  dirigo status\n  dirigo status --state waiting,failed --json')
    .action(printStatus);
}
