// In some CLIs no hook or file reports that a command was approved. The only sign is that its process starts.
import { type ProcessInfo, processes } from '@dirigo/reporter/node';

/** How many commands of one tab are expected, the newest, and how many words of each are compared. */
const MAX_COMMANDS = 64;
const MAX_WORDS = 32;

export interface Expected {
  key: string;
  at: number;
  /** The words that the process's arguments will hold. They are kept in memory only. */
  words: string[];
  /** The processes that ran before it was asked for, or that have been judged. */
  others: Set<number>;
}

/** Gives the keys of the commands that a new process runs, or `undefined` to be asked again at the next look. */
type Judge = (child: ProcessInfo, candidates: Expected[]) => string[] | undefined;

export interface Commands {
  /** `others` are the processes that ran before. By default they are those of the last `noteRunning`. */
  expect(key: string, words: string[], others?: Set<number>): void;
  noteRunning(host: number): void;
  /** Gives those of these keys whose commands `host` has started since the last look. */
  started(host: number, keys: string[], judge: Judge): string[];
}

export const pidsUnder = (host: number): number[] => processes.children(host).map(({ pid }) => pid);

function createCommands(): Commands {
  let expected: Expected[] = [];
  const running = new Set<number>();
  return {
    expect(key, words, others = running) {
      const command = { key, at: performance.now(), words: words.slice(0, MAX_WORDS), others };
      expected = [...expected.filter((other) => other.key !== key), command].slice(-MAX_COMMANDS);
    },
    noteRunning(host) {
      running.clear();
      for (const pid of pidsUnder(host)) running.add(pid);
    },
    started(host, keys, judge) {
      const open = expected.filter(({ key }) => keys.includes(key));
      if (open.length === 0) return [];
      return processes.children(host).flatMap((child) => {
        const candidates = open.filter(({ others }) => !others.has(child.pid));
        const found = candidates.length > 0 ? judge(child, candidates) : undefined;
        if (found) for (const { others } of candidates) others.add(child.pid);
        return found ?? [];
      });
    },
  };
}

const byTab = new WeakMap<object, Commands>();

/** The commands whose start a tab waits for. */
export function commandsOf(tab: object): Commands {
  const commands = byTab.get(tab) ?? createCommands();
  byTab.set(tab, commands);
  return commands;
}

export const holdsWords = ({ command }: ProcessInfo, { words }: Expected): boolean =>
  words.every((word) => command.includes(word));
