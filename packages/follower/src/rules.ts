import type { Descriptor, Env, Fold, Log, Mode } from '@dirigo/reporter';
import type { ProcessInfo } from '@dirigo/reporter/node';
import type { Batch } from './tail.ts';

/** A daemon's session whose terminal cannot be told. It is followed for its status record alone. */
export interface Unplaced {
  /** Tells it from the daemon's other sessions. */
  key: string;
  cwd?: string;
  /** Takes the place of the daemon's `DIRIGO_OUTPUTS`, which is that of the tab that started it. */
  outputs?: 'status' | 'off';
}

/** One TUI or headless run, and its terminal. */
export interface Tab<Event, Facts> {
  readonly process: ProcessInfo;
  /** When this is set, `process` is the daemon. */
  readonly unplaced?: Unplaced;
  readonly env: Env;
  readonly mode: Mode;
  /** Writes to this tab's own `DIRIGO_LOG`. */
  readonly log: Log;
  readonly facts: Facts;
  dispatch(event: Event): void;
  /** Reads at once what is new in its files. */
  catchUp(): void;
}

export interface Tabs<Event, Facts> {
  /** Gives the tab of that process, and follows it from now on. If it cannot, the log says why. */
  open(pid: number, log: Log, unplaced?: Unplaced): Tab<Event, Facts> | undefined;
  /** Clears a tab and stops following it, although its process lives on. */
  close(tab: Tab<Event, Facts>): void;
  all(): Tab<Event, Facts>[];
}

/** What a hook gave to forward.sh. */
export interface Message {
  pid: number;
  notes: string[];
  payload: string;
  /** When the hook ran, in milliseconds since the epoch. */
  at: number;
  /** Writes to the hook's `DIRIGO_LOG`, which under a daemon may be another tab's. */
  log: Log;
}

/** What the follower needs to know of one CLI. Whatever one of these throws goes to the log. */
export interface Rules<Event, Facts> {
  cli: Pick<Descriptor, 'name' | 'modeOf' | 'traitsOf' | 'ownStatus'>;
  fold: Fold<Event, Facts>;
  /** Raise it when `Facts` changes shape: a follower takes over facts of its own format only. */
  format: number;
  /** A turn can end with no hook, so a watchdog must start the next follower if this one is killed. */
  needsWatchdog?: boolean;
  /** Gives a process's mode where the hooks know it better than the command line. A server gets no tab. */
  modeOf?(pid: number): Mode | undefined;
  /** Gives the CLI's version, where its traits depend on it. */
  versionOf?(process: ProcessInfo, env: Env): string | undefined;
  receive(message: Message, tabs: Tabs<Event, Facts>): void;
  /** The files of lines to follow for a tab with these facts. */
  files?(facts: Facts): string[];
  read?(tab: Tab<Event, Facts>, path: string, lines: string[], batch: Batch, tabs: Tabs<Event, Facts>): void;
  /** It is called for each tab that is opened or taken over, to watch what is not a file of lines. */
  attach?(tab: Tab<Event, Facts>, tabs: Tabs<Event, Facts>): Attachment;
  /**
   * Whether the TUI keeps redrawing during the work that makes this tab `running`. If it then draws nothing for a
   * minute, that work's end was missed, and the tab is cleared until its next event.
   */
  redraws?(tab: Tab<Event, Facts>): boolean;
  /** Offers another way to the terminal for some sequences. Gives whether it delivered these. */
  divert?(pid: number, sequences: string, log: Log): Promise<boolean>;
  /** It is called at each sweep. Gives whether the follower must stay although it has no tab. */
  sweep?(tabs: Tabs<Event, Facts>): boolean;
}

export interface Attachment {
  /** The paths to watch now. The follower asks again after each event. */
  paths?(): string[];
  /** It is called when one of those paths may have changed, and at each sweep while the tab is running or waiting. */
  look?(): void;
  /** It is called after each event. */
  changed?(): void;
  /** It is called when the process is gone. Events that are dispatched here still count. */
  exited?(): void;
  close?(): void;
}
