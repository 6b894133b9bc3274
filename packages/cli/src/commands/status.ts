import { describeAgents, listAgents, marksProblem, publicOf, seenLast } from '@dirigo/agents';
import { type Command, Option } from 'commander';
import { type Filters, matches, withFilters } from '../status/filters.ts';
import { toJson } from '../status/json.ts';
import { printShort } from '../status/short.ts';

interface Options extends Filters {
  json?: boolean;
  short?: boolean;
  idle?: boolean;
}

async function printStatus({ json, short, idle, ...filters }: Options): Promise<void> {
  const agents = listAgents().filter((agent) => matches(filters, agent) && (agent.state || idle || !json));
  if (short) return printShort(agents);
  if (json) return console.log(toJson((await describeAgents(agents)).map(publicOf)));
  // The table's libraries load while tmux answers, and the other forms do not pay for them.
  const [described, { tableOf }] = await Promise.all([describeAgents(agents), import('../status/table.ts')]);
  console.log(tableOf(seenLast(described), process.stdout.columns || undefined).join('\n'));
  const problem = marksProblem();
  if (problem) console.error(`dirigo: ${problem}`);
}

export function status(program: Command): void {
  const command = program
    .command('status')
    .description('List the agents on this machine, most urgent first.')
    .option('--json', 'print an array of records')
    .option('--idle', 'with --json, also list the agents that are open and have no state')
    .addOption(
      new Option('--short', 'print one line of counts, without the outcomes that you have seen').conflicts('json'),
    );
  withFilters(command)
    .addHelpText('after', '\nExamples:\n  dirigo status\n  dirigo status --state waiting,failed --json')
    .action(printStatus);
}
