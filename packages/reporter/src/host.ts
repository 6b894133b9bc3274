export type Env = Readonly<Record<string, string | undefined>>;

/** Takes one line for `DIRIGO_LOG`. Never throws. */
export type Log = (line: string) => void;

export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
  /** Returns the function that cancels the call. */
  after(ms: number, call: () => void): () => void;
}

/** Who is reporting, and what it tells the terminal by itself. */
export interface Agent {
  source: string;
  /** The process whose death ends the mark. */
  pid?: number;
  /** The variables of the agent's own terminal process, which a hook's may not be. */
  env: Env;
  /** The CLI raises no banner when a turn completes or fails, so one is welcome. */
  wantsBanner?: boolean;
  /** What the CLI sends itself when it runs directly in a terminal. No output may double it. */
  native?: readonly ('program-status' | 'progress' | 'iterm-status')[];
}

/** The effects that the reporter is handed, because Claude Code's module has no Node APIs. */
export interface Host {
  clock: Clock;
  log: Log;
  /** Writes whole sequences to the agent's terminal, without blocking. */
  write(sequences: string): void | Promise<void>;
  /** Runs `tmux` against the agent's server, and gives what it printed. Rejects when it fails. */
  tmux(args: readonly string[]): Promise<string>;
  /** The machine's name and that of the agent's terminal, such as `laptop /dev/pts/3`. Asked only for pacing. */
  place?(): string | Promise<string>;
}
