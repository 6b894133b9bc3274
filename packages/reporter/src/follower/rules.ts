import type { Fold } from '../activity.ts';
import type { Agent, Env, Log } from '../host.ts';
import type { ProcessInfo } from '../node/processes.ts';
import type { Batch } from './tail.ts';

/** One TUI or headless run, and its terminal. */
export interface Tab<Event, Facts> {
  readonly process: ProcessInfo;
  readonly env: Env;
  /** Goes to this tab's own `DIRIGO_LOG`. */
  readonly log: Log;
  readonly facts: Facts;
  dispatch(event: Event): void;
  /** Reads what is new in its files, now. */
  catchUp(): void;
}

export interface Tabs<Event, Facts> {
  /** The tab of that process, followed from now on. `undefined`, with a line in the log, if it has no terminal. */
  open(pid: number, log: Log): Tab<Event, Facts> | undefined;
  all(): Tab<Event, Facts>[];
}

/** What a hook gave to hand-over.sh. */
export interface HandOver {
  pid: number;
  notes: string[];
  payload: string;
  /** In milliseconds since the epoch. */
  at: number;
  /** Goes to the hook's `DIRIGO_LOG`, which under a daemon may be another tab's. */
  log: Log;
}

/** What the follower needs to know of one CLI. Whatever one of these throws goes to the log. */
export interface Rules<Event, Facts> {
  source: string;
  fold: Fold<Event, Facts>;
  /** Raise it when `Facts` changes shape: a follower takes over facts of its own format only. */
  format: number;
  /** A headless run leaves its outcome standing. */
  describe(process: ProcessInfo, env: Env): Pick<Agent, 'native' | 'wantsBanner'> & { headless: boolean };
  receive(handOver: HandOver, tabs: Tabs<Event, Facts>): void;
  /** The files to follow for a tab with these facts. */
  files(facts: Facts): string[];
  /** A longer time between reads of a busy file, where that can do no harm. Each read costs the CLI time. */
  pollMs?(facts: Facts, path: string): number | undefined;
  /** Whether the CLI holds this file's lines back, so that they should not also wait for a poll. */
  isWrittenLate?(path: string): boolean;
  read(tab: Tab<Event, Facts>, path: string, lines: string[], batch: Batch): void;
  /** Called with each tab that is opened or taken over, to watch what is not a file of lines. Gives its clean-up. */
  attach?(tab: Tab<Event, Facts>, tabs: Tabs<Event, Facts>): Attachment;
  /** Another way to the terminal for some sequences. Gives whether it delivered these. */
  divert?(pid: number, sequences: string, log: Log): Promise<boolean>;
  /** Whether to stay though there is no tab. */
  expectsTab?(): boolean;
}

export interface Attachment {
  /** Called after each event. */
  changed?(): void;
  /** The process is gone. Events dispatched here still count. */
  exited?(): void;
  close?(): void;
}
