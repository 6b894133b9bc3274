import { type Agent, describeAgents, nameOf } from '@dirigo/agents';
import type { Row } from './rows.ts';
import type { Tab } from './tabs.ts';

/** The title that the program set, or else what the editor calls the tab. */
export const titleOf = ({ output, terminal }: Tab): string => output?.name() ?? terminal.name;

/** Adds names, branches and places. This window knows its own terminals, so the list is not asked about those. */
export async function describeRows(rows: Row<Tab>[]): Promise<Row<Tab>[]> {
  const described = await describeAgents(rows.map((row): Agent => (row.tab ? { ...row, tty: undefined } : row)));
  return rows.map((row, index) => {
    const { name, branch, place } = described[index] ?? row;
    return { ...row, branch, place, name: name ?? (row.tab && !row.finished ? nameOf(titleOf(row.tab)) : undefined) };
  });
}
