import { goTo, tellClient } from '@dirigo/agents';
import type { Command } from 'commander';
import { clientOption, fromOf } from '../status/client.ts';
import { type Filters, matches, withFilters } from '../status/filters.ts';

async function pickAndGo({ client, ...filters }: Filters & { client?: string }): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY)
    throw new Error('pick needs a terminal. A script can use "dirigo jump".');
  const [from, { pickAgent }] = await Promise.all([fromOf(client), import('../status/picker.ts')]);
  const agent = await pickAgent((one) => matches(filters, one));
  const problem = agent && (await goTo(agent, from, console.error));
  if (!problem) return;
  // tmux's popup closes with this process, and would take the message with it.
  if (client !== undefined && from) await tellClient(from, problem);
  throw new Error(problem);
}

export function pick(program: Command): void {
  const command = program
    .command('pick')
    .description('Choose an agent from the live list, and go to it.')
    .addOption(clientOption());
  withFilters(command).addHelpText('after', '\nExample:\n  dirigo pick').action(pickAndGo);
}
