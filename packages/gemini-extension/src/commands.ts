// How to tell the process of an approved shell command among Gemini CLI's children.
import { commandsOf, holdsWords } from '@dirigo/follower';
import { type ProcessInfo, processes, steady } from '@dirigo/reporter/node';
import { keyOfCommand } from './events.ts';
import type { GeminiTab } from './rules.ts';

/** The shell tool's wrapper has this variable, which tells it from a hook, an editor or an MCP server. */
const isShellTool = ({ command }: ProcessInfo): boolean => command.includes('_bgpids_file');

export const runsCommand = (tab: GeminiTab): boolean => processes.children(tab.process.pid).some(isShellTool);

/** Words, because Gemini CLI wraps the command, a sandbox quotes it and `ps` escapes it. */
export const expectCommand = (tab: GeminiTab, command: string): void =>
  commandsOf(tab).expect(keyOfCommand(command), command.match(/[\w.-]+/g) ?? []);

export function lookForCommands(tab: GeminiTab): void {
  const keys = [...tab.facts.calls.flatMap((calls) => calls.keys), tab.facts.asked.at(-1)?.key ?? ''];
  const at = steady();
  const started = commandsOf(tab).started(tab.process.pid, keys, (child, candidates) =>
    isShellTool(child) ? candidates.filter((each) => holdsWords(child, each)).map(({ key }) => key) : undefined,
  );
  for (const key of started) tab.dispatch({ type: 'ran', at, key });
}
