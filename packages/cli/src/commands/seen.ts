import { listAgents, markSeen } from '@dirigo/agents';
import type { Command } from 'commander';
import { type Filters, matches, withFilters } from '../status/filters.ts';

export function seen(program: Command): void {
  const command = program.command('seen').description('Mark outcomes as seen, which takes them out of the counts.');
  withFilters(command)
    .addHelpText('after', '\nExamples:\n  dirigo seen\n  dirigo seen --state completed --under ~/shop')
    .action((filters: Filters) => markSeen(listAgents().filter((agent) => matches(filters, agent))));
}
