import { type Agent, describeAgents, nameOf } from '@dirigo/agents';
import { SHELLS } from '@dirigo/receiver';
import type { Row } from './rows.ts';
import type { Tab } from './tabs.ts';

/** Until a tab is renamed, the editor calls it after its process. Claude Code's program is named for its version. */
const isProcessName = (name: string): boolean => SHELLS.includes(name) || /^(node|bun|python|\d+)[\d.]*$/.test(name);

/** The title that the program set, or else the tab's name. */
export const titleOf = ({ output, terminal: { name } }: Tab): string =>
  output?.name() ?? (isProcessName(name) ? '' : name);

/** Adds names, branches and places. This window knows its own terminals, so the list is not asked about those. */
export async function describeRows(rows: Row<Tab>[]): Promise<Row<Tab>[]> {
  const described = await describeAgents(rows.map((row): Agent => (row.tab ? { ...row, tty: undefined } : row)));
  return rows.map((row, index) => {
    const { name, branch, place } = described[index] ?? row;
    return { ...row, branch, place, name: name ?? (row.tab && !row.finished ? nameOf(titleOf(row.tab)) : undefined) };
  });
}
