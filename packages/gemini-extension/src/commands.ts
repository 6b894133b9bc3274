// No hook or file tells that a shell command was approved. Its process starting does.
import { processes, steady } from '@dirigo/reporter/node';
import { keyOfCommand } from './events.ts';
import type { GeminiTab } from './rules.ts';

const MAX_COMMANDS = 64;
const MAX_WORDS = 32;

interface Expected {
  /** By key: what the process's arguments will hold. It is kept in memory only. */
  words: Map<string, string[]>;
  /** The children that ran already when the last dialog opened, or that have been reported. */
  known: Set<number>;
}

const expected = new WeakMap<GeminiTab, Expected>();

function expectedIn(tab: GeminiTab): Expected {
  const found = expected.get(tab) ?? { words: new Map(), known: new Set() };
  expected.set(tab, found);
  return found;
}

/** Words, because Gemini CLI wraps the command, a sandbox quotes it and `ps` escapes it. */
export function expectCommand(tab: GeminiTab, command: string): void {
  const { words } = expectedIn(tab);
  const key = keyOfCommand(command);
  words.delete(key);
  words.set(key, command.match(/[\w.-]+/g)?.slice(0, MAX_WORDS) ?? []);
  for (const oldest of [...words.keys()].slice(0, -MAX_COMMANDS)) words.delete(oldest);
}

/** The shell tool's wrapper has this variable, which tells it from a hook, an editor or an MCP server. */
const isShellTool = (command: string): boolean => command.includes('_bgpids_file');

export const runsCommand = (tab: GeminiTab): boolean =>
  processes.children(tab.process.pid).some(({ command }) => isShellTool(command));

export function noteRunning(tab: GeminiTab): void {
  expectedIn(tab).known = new Set(processes.children(tab.process.pid).map(({ pid }) => pid));
}

export function lookForCommands(tab: GeminiTab): void {
  const { words, known } = expectedIn(tab);
  const keys = [...tab.facts.calls.flatMap((calls) => calls.keys), tab.facts.asked.at(-1)?.key ?? ''];
  if (!keys.some((key) => words.has(key))) return;
  const at = steady();
  for (const { pid, command } of processes.children(tab.process.pid)) {
    if (known.has(pid) || !isShellTool(command)) continue;
    known.add(pid);
    const started = new Set(keys.filter((key) => words.get(key)?.every((word) => command.includes(word))));
    for (const key of started) tab.dispatch({ type: 'ran', at, key });
  }
}
