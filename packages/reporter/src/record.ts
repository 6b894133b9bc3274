import type { Reason, State } from '@dirigo/protocol';

export interface Change {
  state: State;
  reason?: Reason;
  /** Milliseconds since the epoch. It differs for each change of one record. */
  since: number;
}

/** What the system knows of an agent's process. */
export interface Origin {
  /** Linux's boot id. */
  boot?: string;
  /** The process's value from `Processes.startTimes`. */
  started?: string;
  cwd?: string;
  tty?: string;
  /** The pid of the process that writes the record. */
  writer?: number;
}

/** The content of an agent's file in the status folder. It is internal: `dirigo status` prints another form. */
export interface StoredRecord extends Origin {
  source: string;
  pid?: number;
  pane?: string;
  /** The socket of the pane's tmux server. */
  socket?: string;
  /** The agent is a finished run or a script, so the record stays although no process lives. */
  detached?: boolean;
  /** The last is the present state. Those before it came so shortly before that a reader may have missed them. */
  changes: Change[];
}

/** The status folder, as a host reaches it. */
export interface RecordStore {
  originOf(pid: number | undefined): Origin | Promise<Origin>;
  /** Replaces a file in one step, or removes it if there is no text. */
  save(name: string, text: string | undefined): void | Promise<void>;
}
