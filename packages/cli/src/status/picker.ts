import { emitKeypressEvents, type Interface } from 'node:readline';
import { type Agent, capturePane, describeAgents, followAgents, seenLast, shortFolder } from '@dirigo/agents';
import { createPrompt, ExitPromptError, isEnterKey, useEffect, useKeypress, useState } from '@inquirer/core';
import { paint } from '../install/print.ts';
import { takeScreen } from './screen.ts';
import { tableOf } from './table.ts';
import { ESCAPE_MS, GATHER_MS, PICKER_MS } from './timing.ts';
import { shorten } from './width.ts';

const HELP = '1-9 or Enter goes there, Up and Down choose, / searches, q closes';
const SEARCH_HELP = 'Search (Esc ends it): ';
/** The room before a line, for the pointer and the number. */
const MARGIN = 4;
/** The preview needs this many lines, with its rule, to be of use. */
const MIN_PREVIEW = 5;
/** Every sequence but those for colour, and every control character but their Esc. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it removes
const NOT_COLOUR = /\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)?|(?!\x1b\[[\d;:]*m)\p{Cc}/gu;

function isFound(agent: Agent, search: string): boolean {
  const { state, source, name, branch, cwd, place } = agent;
  const text = [state ?? 'idle', source, name, branch, cwd && shortFolder(cwd), place].join(' ').toLowerCase();
  return search
    .toLowerCase()
    .split(' ')
    .every((word) => text.includes(word));
}

/** The agents, kept up to date. It is `undefined` until they have their names. */
function useAgents(isWanted: (agent: Agent) => boolean): Agent[] | undefined {
  const [agents, setAgents] = useState<Agent[] | undefined>();
  useEffect(() => {
    let timer: NodeJS.Timeout | undefined;
    let latest = 0;
    const following = followAgents(() => plan(GATHER_MS));
    function plan(ms: number): void {
      clearTimeout(timer);
      timer = setTimeout(read, ms);
    }
    async function read(): Promise<void> {
      const turn = ++latest;
      const described = await describeAgents(seenLast(following.agents().filter(isWanted)));
      if (turn !== latest) return;
      setAgents(described);
      plan(PICKER_MS);
    }
    void read();
    const redraw = () => plan(0);
    process.stdout.on('resize', redraw);
    return () => {
      latest += 1;
      clearTimeout(timer);
      following.stop();
      process.stdout.off('resize', redraw);
    };
  }, []);
  return agents;
}

/** The lines of the agent's pane, without the empty ones. They are read again whenever the list is. */
function usePreview(agent: Agent | undefined): string[] {
  const [preview, setPreview] = useState({ id: '', lines: [] as string[] });
  useEffect(() => {
    let isCurrent = true;
    void (async () => {
      const captured = agent ? await capturePane(agent) : [];
      // The list is on the screen before this loads.
      const { default: sliceAnsi } = await import('slice-ansi');
      const lines = captured.map((line) => line.replace(NOT_COLOUR, '')).filter((line) => line.trim());
      // It gives a column more where it cuts a wide character.
      const width = (process.stdout.columns || 80) - 2;
      if (isCurrent && agent) setPreview({ id: agent.id, lines: lines.map((line) => sliceAnsi(line, 0, width)) });
    })();
    return () => {
      isCurrent = false;
    };
  }, [agent]);
  return preview.id === agent?.id ? preview.lines : [];
}

/** The lines under the prompt. They are one column short, since the library takes a full line for a wrapped one. */
function draw(agents: Agent[], index: number, preview: string[], isNumbered: boolean): string[] {
  const [columns, rows] = [(process.stdout.columns || 80) - 1, (process.stdout.rows || 24) - 1];
  const share = agents[index]?.socket && rows >= 2 * MIN_PREVIEW ? Math.ceil(rows / 2) : rows;
  const room = Math.max(1, share - (agents.length < share ? 1 : 2));
  const first = Math.max(0, index - room + 1);
  const shown = agents.slice(first, first + room);
  const [heading, ...table] = tableOf(shown, columns - MARGIN);
  const lines = table.map((line, row) => {
    const number = isNumbered && first + row < 9 ? `${first + row + 1}` : ' ';
    return first + row === index ? paint.bold(`> ${number} ${line}`) : `  ${paint.dim(number)} ${line}`;
  });
  if (shown.length < agents.length) lines.push(paint.dim(`    and ${agents.length - shown.length} more`));
  const left = rows - lines.length - 2;
  const pane = left > 0 ? preview.slice(-left).map((line) => `${line}\x1b[m`) : [];
  const rule = pane.length > 0 ? [paint.dim('─'.repeat(columns))] : [];
  return [' '.repeat(MARGIN) + heading, ...lines, ...rule, ...pane];
}

const prompt = createPrompt<Agent | undefined, { isWanted(agent: Agent): boolean }>(({ isWanted }, done) => {
  const all = useAgents(isWanted);
  const [search, setSearch] = useState<string | undefined>();
  // The choice stays with its agent when the order changes.
  const [chosen, setChosen] = useState<string | undefined>();
  const agents = all?.filter((agent) => isFound(agent, search ?? '')) ?? [];
  const index = Math.max(
    0,
    agents.findIndex(({ id }) => id === chosen),
  );
  const preview = usePreview(agents[index]);
  useEffect(() => setChosen(agents[index]?.id), [agents[index]?.id]);

  useKeypress((key, input) => {
    // While there is no search, a letter can be a command.
    const command = search === undefined ? input.line : '';
    const step = (by: number) => setChosen(agents[index + by]?.id ?? chosen);
    const searchFor = (text: string | undefined) => {
      if (text !== search) setChosen(undefined);
      setSearch(text);
      if (input.line === (text ?? '')) return;
      input.clearLine(0);
      input.write(text ?? '');
    };
    if (key.name === 'up' || (key.ctrl && key.name === 'p') || command === 'k') step(-1);
    else if (key.name === 'down' || (key.ctrl && key.name === 'n') || command === 'j') step(1);
    else if (isEnterKey(key) || /^[1-9]$/.test(command)) {
      const agent = agents[isEnterKey(key) ? index : Number(command) - 1];
      if (agent) return done(agent);
    } else if (key.name === 'escape' || command === 'q')
      return search === undefined ? done(undefined) : searchFor(undefined);
    else if (command || search !== undefined) return searchFor(command === '/' ? '' : input.line);
    searchFor(search);
  });

  const top =
    search === undefined ? paint.dim(shorten(HELP, (process.stdout.columns || 80) - 1)) : SEARCH_HELP + search;
  if (!all) return '';
  const isNoMatch = agents.length === 0 && all.length > 0;
  return [top, isNoMatch ? '    No agent matches.' : draw(agents, index, preview, search === undefined).join('\n')];
});

/** Lets the user choose one of the agents, or none. */
export async function pickAgent(isWanted: (agent: Agent) => boolean): Promise<Agent | undefined> {
  // The library's own reader of keys would take half a second to tell Esc from an arrow.
  emitKeypressEvents(process.stdin, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
  const leave = takeScreen(() => {});
  try {
    return await prompt({ isWanted }, { clearPromptOnDone: true });
  } catch (error) {
    if (error instanceof ExitPromptError) return undefined;
    throw error;
  } finally {
    leave();
  }
}
