import { type Agent, goTo, jump as goToNext, listAgents, plain } from '@dirigo/agents';
import type { Command } from 'commander';
import { clientOption, fromOf } from '../status/client.ts';
import { type Filters, matches, withFilters } from '../status/filters.ts';

async function jumpTo(id: string | undefined, { client, ...filters }: Filters & { client?: string }): Promise<void> {
  const from = await fromOf(client);
  // A key in tmux goes round that server's panes, as its count does.
  const isNear = ({ socket }: Agent) => client === undefined || socket === from?.socket;
  const agents = listAgents().filter((agent) => matches(filters, agent));
  const named = agents.find((agent) => agent.id === id);
  if (id !== undefined && !named) throw new Error(`no agent has the id "${plain(id)}". See "dirigo status --json".`);
  const problem = await (named
    ? goTo(named, from, console.error)
    : goToNext(agents.filter(isNear), from, console.error));
  if (problem) throw new Error(problem);
}

export function jump(program: Command): void {
  const command = program
    .command('jump')
    .description('Go to the next agent that needs you, in whichever pane, tab or window it is.')
    .argument('[id]', 'go to this agent instead')
    .addOption(clientOption());
  withFilters(command)
    .addHelpText(
      'after',
      '\nIt exits with 1, and says where to look, if it cannot go there.\n\nExample:\n  dirigo jump',
    )
    .action(jumpTo);
}
