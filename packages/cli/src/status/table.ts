import { basename } from 'node:path';
import { type Agent, ageOf, marksOf, plain, shortFolder } from '@dirigo/agents';
import type { State } from '@dirigo/protocol';
import { paint } from '../install/print.ts';
import { pad, shorten, widthOf } from './width.ts';

const GAP = '  ';
/** No column is shortened below this. In a terminal that is still too narrow, the lines are cut. */
const MIN_WIDTH = 7;

/** Plain blue and red are too dark to read on many dark themes. */
const COLOURS: Record<State, (text: string) => string> = {
  waiting: paint.yellow,
  failed: paint.redBright,
  running: paint.cyan,
  completed: paint.green,
  interrupted: (text) => text,
};

interface Column {
  heading: string;
  cell(agent: Agent): string | undefined;
  /** A form that says less, for a narrow terminal. */
  brief?(agent: Agent): string | undefined;
  /** Without it, the column keeps its width. */
  shorten?(text: string, width: number): string;
  /** Its share of a narrow terminal, against the others' 1. */
  weight?: number;
}

/** The numbers in `session:2.1 window` tell two panes apart, so only the names around them are shortened. */
function shortenPlace(place: string, width: number): string {
  const [, session = '', numbers = '', window = ''] = /^(.*?)(:\d+(?:\.\d+)?)( .*)?$/.exec(place) ?? [];
  const room = width - numbers.length;
  if (!numbers || room < 2) return shorten(place, width, 'middle');
  const start = shorten(session, window && room > 7 ? Math.max(4, room - widthOf(window)) : room);
  const left = room - widthOf(start);
  return start + numbers + (left > 2 ? shorten(window, left) : '');
}

function columnsOf(): Column[] {
  const marks = marksOf();
  const markWidth = Math.max(...Object.values(marks).map(widthOf));
  const stateOf = ({ state }: Agent) => `${pad(state ? marks[state] : '', markWidth)} ${state ?? 'idle'}`;
  return [
    {
      heading: `${pad('', markWidth)} STATE`,
      cell: (agent) => stateOf(agent) + (agent.reason ? ` (${agent.reason.replace('_', ' ')})` : ''),
      brief: stateOf,
    },
    { heading: 'FOR', cell: ({ since }) => ageOf(Date.now() - since) },
    { heading: 'CLI', cell: ({ source }) => source, shorten, weight: 1.5 },
    { heading: 'NAME', cell: ({ name }) => name, shorten, weight: 1.5 },
    // Branches often differ only at one end.
    { heading: 'BRANCH', cell: ({ branch }) => branch, shorten: (text, width) => shorten(text, width, 'middle') },
    {
      heading: 'FOLDER',
      cell: ({ cwd }) => cwd && shortFolder(cwd),
      brief: ({ cwd }) => cwd && (basename(shortFolder(cwd)) || cwd),
      shorten: (text, width) => shorten(text, width, 'start'),
      weight: 0.7,
    },
    { heading: 'WHERE', cell: ({ place }) => place, shorten: shortenPlace },
  ];
}

function fill(column: Column, agents: Agent[], cell = column.cell) {
  const cells = [column.heading, ...agents.map((agent) => plain(cell(agent) || '-'))];
  return { column, cells, width: Math.max(...cells.map(widthOf)) };
}

/** The columns that have something to say, made to fit: first by their brief forms, and then by shortening the widest. */
function layOut(agents: Agent[], room: number) {
  const filled = columnsOf()
    .filter(({ cell }) => agents.some(cell))
    .map((column) => fill(column, agents));
  const excess = () => filled.reduce((sum, { width }) => sum + GAP.length + width, -GAP.length) - room;
  for (const entry of filled.toReversed()) {
    if (excess() > 0 && entry.column.brief) Object.assign(entry, fill(entry.column, agents, entry.column.brief));
  }
  const shareOf = ({ column, width }: (typeof filled)[number]) => width / (column.weight ?? 1);
  while (excess() > 0) {
    const shrinkable = filled.filter(({ column, width }) => column.shorten && width > MIN_WIDTH);
    const [widest] = shrinkable.sort((a, b) => shareOf(b) - shareOf(a));
    if (!widest) break;
    widest.width -= 1;
  }
  return filled;
}

/** A heading and one line for each agent from `describeAgents`, none wider than `room`. */
export function tableOf(agents: Agent[], room = Number.POSITIVE_INFINITY): string[] {
  if (agents.length === 0) return [shorten('No agent is open.', room)];
  const filled = layOut(agents, room);
  return [undefined, ...agents].map((agent, row) => {
    const texts = filled.map(({ column, cells: { [row]: cell = '' }, width }) =>
      pad(widthOf(cell) > width ? (column.shorten?.(cell, width) ?? cell) : cell, width),
    );
    const line = shorten(texts.join(GAP).trimEnd(), room);
    if (!agent || agent.seen) return paint.dim(line);
    const end = texts[0]?.length;
    return agent.state ? COLOURS[agent.state](line.slice(0, end)) + line.slice(end) : line;
  });
}
