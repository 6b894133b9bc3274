import type { AttachedTerminals } from './outputs/tmux-terminals.ts';
import type { RecordStore } from './record.ts';

export type Env = Readonly<Record<string, string | undefined>>;

/** Takes one line for `DIRIGO_LOG`. Never throws. */
export type Log = (line: string) => void;

export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
  /** Returns the function that cancels the call. */
  after(ms: number, call: () => void): () => void;
}

/** The agent that is reported on, and what it sends to the terminal by itself. */
export interface Agent {
  source: string;
  /** The process whose death ends the mark. */
  pid?: number;
  /** The variables of the agent's own terminal process, which can differ from a hook's. */
  env: Env;
  /** The CLI raises no banner when a turn completes or fails, so the packet asks for one. */
  wantsBanner?: boolean;
  /**
   * What the CLI sends itself when it runs directly in a terminal. No output sends these again. `root-record` is
   * an OSC 7501 with no outcomes, beside which Dirigo's goes under an id.
   */
  native?: readonly ('program-status' | 'root-record' | 'progress' | 'iterm-status')[];
  /** The tmux plugin's reader may be following this agent's own OSC 7501, and then takes its states too. */
  defersToReader?: boolean;
  /** For `dirigo status`. What is left out is taken from the process. */
  record?: {
    /** Distinguishes the agents of one source that share a process, or have none. */
    key?: string;
    /** Several processes write the record in turn, so its id holds no pid. */
    shared?: boolean;
    /** The agent's process, where `Agent.pid` is that of a wrapper around it. */
    pid?: number;
    /** The process whose end removes the record. */
    owner?: number;
    cwd?: string;
    tty?: string;
    pane?: string;
  };
}

/** The caller supplies all effects, because a plugin may run where there are no Node APIs. */
export interface Host {
  clock: Clock;
  log: Log;
  /** Writes whole sequences to the agent's terminal, without blocking. */
  write(sequences: string): void | Promise<void>;
  /** Runs `tmux` against the agent's server, and returns what it printed. Rejects when it fails. */
  tmux(args: readonly string[]): Promise<string>;
  /** Without it, the terminals that are attached to tmux are sent nothing. */
  attached?: AttachedTerminals;
  /** The machine's name and that of the agent's terminal, such as `laptop /dev/pts/3`. Only pacing needs it. */
  place?(): string | Promise<string>;
  /** Without it, the agent has no record. */
  records?: RecordStore;
}
