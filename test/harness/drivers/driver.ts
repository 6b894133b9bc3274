import type { Fold } from '@dirigo/reporter';
import type { ToolCall } from '../mock/replies.ts';
import type { Sandbox } from '../sandbox.ts';
import type { Sources } from '../sources/source.ts';
import type { Cue, Tab } from '../tab.ts';

export const among =
  (...types) =>
  (event) =>
    types.includes(event.type);

/**
 * How to set up and work one version of one CLI. An optional part is one that not every CLI has.
 *
 * Every driver answers the first start's questions, names the mock model, lets `sh` run with no approval, and turns
 * off what would reach another host, such as updates and telemetry. Any other setting that a new user lacks has its
 * reason beside it. If it could hide a state, it also names the scenario that plays the default.
 */
export interface Driver {
  /** Its command, and the `source` of its packets. */
  name: string;
  title: string;
  version: string;
  /** Names another way to run the same version. */
  mode?: string;
  npmPackage: string;
  /** Packages from npm that some scenarios add to it. */
  addOns?: Pick<Driver, 'name' | 'title' | 'version' | 'npmPackage'>[];
  /** The variable that moves the folder in which it keeps its plugins. */
  homeVariable: string;
  /** Its plugin runs inside it, with no follower that outlives a kill. */
  inProcess?: boolean;
  /** `npm test` plays it, and so downloads it. */
  isQuick?: boolean;
  /** Its plugin is another CLI's code with other facts. */
  isFork?: boolean;
  /** The oldest Node that it runs on, if that is newer than the one Dirigo needs. */
  node?: string;
  fold: Fold<unknown, unknown>;
  /** Where each of the fold's events comes from, for the test that takes one source away. */
  sources: Sources;
  /**
   * The test that loses, repeats and swaps events needs these. `ends` report a turn's end, so they are never lost.
   * `opens` name no turn: after an end they mean a new one, so they never change places with an end. `causes` are those
   * without which later events cannot come, such as the first hook to name a file.
   */
  eventKinds: Partial<Record<'ends' | 'opens' | 'causes', (event, all) => boolean>>;
  /** Starts the TUI. */
  command: string[];
  headless(prompt: string): string[];
  /** The arguments that reopen the last conversation. */
  resume: string[];

  /** Writes its settings, and gives its variables. `options` are a scenario's. */
  configure(sandbox: Sandbox, options: object): Record<string, string>;
  installCommands(sandbox: Sandbox, repo: string): string[][];
  /** Answers start-up dialogs, and gives the time from which a prompt could be typed. */
  ready(tab: Tab): Promise<number>;

  cues: {
    busy: Cue;
    /** What a headless run prints as its turn begins. */
    headlessBusy?: Cue;
    permission: Cue;
    question: Cue;
    /** A question that stays on the screen though its turn was stopped. */
    deadDialog?: Cue;
    plan?: Cue;
    interrupted: Cue;
    denied: Cue;
    failed: Cue;
    compacted?: Cue;
    subagentEnded?: Cue;
  };

  tools: {
    /** A shell command that the user must approve. */
    guarded(command: string): ToolCall;
    /** A shell command that needs no approval. */
    allowed(command: string): ToolCall;
    question(): ToolCall;
    /** Starts a subagent, and waits for it where the CLI can. */
    subagent(prompt: string): ToolCall[];
    /** Starts a subagent that the turn does not wait for. It needs the option `backgroundSubagents`. */
    backgroundSubagent?(prompt: string): ToolCall;
    backgroundShell?(command: string): ToolCall;
    /** Calls, one reply each, that end in a plan to approve. */
    plan?(): ToolCall[];
  };

  keys: {
    approve(tab: Tab): unknown;
    deny(tab: Tab): unknown;
    /** Refuses, with a note for the model that lets the turn go on. */
    denyWithNote?(tab: Tab): unknown;
    /** Leaves a permission dialog without answering. */
    dismiss(tab: Tab): unknown;
    answer(tab: Tab): unknown;
    approvePlan?(tab: Tab): unknown;
    interrupt(tab: Tab): unknown;
    /** Puts the TUI in the mode in which the model may ask questions. */
    allowQuestions?(tab: Tab): unknown;
    /** Puts the TUI in the mode in which the model may propose a plan. */
    allowPlans?(tab: Tab): unknown;
    /** Sends a prompt during a turn, to be answered after it. */
    queue(tab: Tab, prompt: string): unknown;
    /** Sends a prompt during a turn, to be taken up by that turn. */
    steer?(tab: Tab, prompt: string): unknown;
    /** Runs a shell command of the user's, as with `!`. */
    shell?(tab: Tab, command: string): unknown;
    /** Starts a new conversation. */
    reset(tab: Tab): unknown;
    exit(tab: Tab): unknown;
  };

  /** Whether a request asks for the summary of a compaction. */
  isCompaction?(body: unknown): boolean;
  /** Its first answer can reach the screen well after the turn has ended. */
  drawsLate?: boolean;
  /** It retries a short rate limit without end, whatever its settings say. */
  retriesRateLimits?: boolean;
  /** Two guarded calls in one reply both ask before either has ended. */
  queuesDialogs?: boolean;
  /** A hook can block a stop. With the option `blockFirstStop`, `configure` adds one that does so once. */
  hasStopHook?: boolean;
  /** Interrupting a turn ends its subagents too. */
  interruptsSubagents?: boolean;
  /** Its subagents are headless runs, which can ask nothing. */
  headlessSubagents?: boolean;
}

/** The user's hook that the option `promptHook` adds. It refuses "banned" at once, and "forbidden" after a second. */
export const REFUSE_PROMPT = `case $(cat) in *forbidden*) sleep 1 ;; *banned*) ;; *) exit ;; esac; echo '{"decision":"block","reason":"Not that."}'`;
