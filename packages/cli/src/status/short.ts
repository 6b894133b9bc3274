import { type Agent, countsOf, listAgents, marksOf } from '@dirigo/agents';

/** Prints one line of counts, such as `◆2 ●3`, or nothing. */
export function printShort(agents: Agent[] = listAgents()): void {
  const marks = marksOf();
  const counts = countsOf(agents).map(([state, count]) => `${marks[state]}${count}`);
  if (counts.length > 0) process.stdout.write(`${counts.join(' ')}\n`);
}
