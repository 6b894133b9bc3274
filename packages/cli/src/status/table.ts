import type { State } from '@dirigo/protocol';
import cliTruncate from 'cli-truncate';
import stringWidth from 'string-width';
import { paint } from '../install/print.ts';
import { MARKS } from '../marks.ts';
import type { ShownAgent } from './agent.ts';
import type { PlaceOf } from './panes.ts';
import { ageOf, plain, shortFolder } from './text.ts';

const HEADINGS = ['  STATE', 'FOR', 'CLI', 'FOLDER', 'WHERE'];
const FOLDER = HEADINGS.indexOf('FOLDER');
const GAP = '  ';
/** A narrow terminal shortens the folders to this width, and then cuts the lines. */
const MIN_FOLDER_WIDTH = 12;

const COLOURS: Record<State, (text: string) => string> = {
  waiting: paint.yellow,
  failed: paint.red,
  running: paint.blue,
  completed: paint.green,
  interrupted: paint.gray,
};

/** The libraries segment each text, which would be most of the command's time. Each of these characters is one column. */
const NARROW = new RegExp(`^[ -~${Object.values(MARKS).join('')}]*$`);
const widthOf = (text: string): number => (NARROW.test(text) ? text.length : stringWidth(text));
const truncate: typeof cliTruncate = (text, width, how) =>
  widthOf(text) > width ? cliTruncate(text, width, how) : text;

function cellsOf(agent: ShownAgent, placeOf: PlaceOf): string[] {
  const { state, reason, since, source, cwd } = agent;
  const what = `${MARKS[state]} ${state}${reason ? ` (${reason.replace('_', ' ')})` : ''}`;
  return [what, ageOf(Date.now() - since), source, plain(shortFolder(cwd ?? '-')), plain(placeOf(agent) ?? '-')];
}

/** A heading and one line for each agent, none wider than `columns`. */
export function tableOf(agents: ShownAgent[], placeOf: PlaceOf, columns = Number.POSITIVE_INFINITY): string[] {
  if (agents.length === 0) return [truncate('No agent has a state to show.', columns)];
  const rows = [HEADINGS, ...agents.map((agent) => cellsOf(agent, placeOf))];
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((cells) => widthOf(cells[column] ?? ''))));
  const excess = widths.reduce((sum, width) => sum + GAP.length + width) - columns;
  const widest = widths[FOLDER] ?? 0;
  if (excess > 0) widths[FOLDER] = Math.min(widest, Math.max(MIN_FOLDER_WIDTH, widest - excess));

  function fit(cell: string, column: number): string {
    const width = widths[column] ?? 0;
    // The end of a path says more than its start.
    const text = truncate(cell, width, { position: 'start' });
    return text + ' '.repeat(Math.max(0, width - widthOf(text)));
  }

  return rows.map((cells, row) => {
    const line = truncate(cells.map(fit).join(GAP).trimEnd(), columns);
    const agent = agents[row - 1];
    return agent ? line.replace(/^.*?(?= {2}|$)/, COLOURS[agent.state]) : paint.dim(line);
  });
}
