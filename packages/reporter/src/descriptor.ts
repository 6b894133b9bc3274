import type { Agent, Env } from './host.ts';

/**
 * What a CLI's process is for. An `interactive` one opens idle in a terminal, and a `headless` one runs one prompt and
 * exits. A `daemon` runs the sessions of several terminals. A `server` works for an editor or another remote client.
 */
export type Mode = 'interactive' | 'headless' | 'daemon' | 'server';

/** How to read the OSC 7501 of a CLI that sends it unasked, and that reports dialogs which its hooks miss. */
export interface OwnStatus {
  /** The value of `app` in its reports. */
  app: string;
  /** A `working` before its first `idle`, or this soon after it, means that it is starting and not that a turn runs. */
  startupMs: number;
  /** It goes from an outcome to `idle` at the first key, which is not a change of state. */
  idlesAtFirstKey: boolean;
}

/** What the shared code knows of one agent CLI. Each CLI's package exports these from its `src/cli.ts`. */
export interface Descriptor {
  /** The source in its packets, and its folder in `marketplace/`. */
  name: string;
  title: string;
  /** The command that starts it. */
  program: string;
  /** The version that every scenario runs on, and the other versions that the core scenarios run on. */
  tested: { main: string; others: string[] };
  /** The lowest version that Dirigo supports, if that is known to be lower than all the tested ones. */
  oldest?: string;
  /** Takes the arguments that follow the program. */
  modeOf(args: string[]): Mode;
  /**
   * Whether these arguments ask for something else than a session, such as a login or a list. It is apart from `modeOf`,
   * which must also bear a prompt that `ps` has split into words.
   */
  isChore(args: string[]): boolean;
  /**
   * What it sends to the terminal by itself, and whether it lacks a banner of its own at the end of a turn. A version
   * that is not known counts as one that sends nothing, because a second report is better than none.
   */
  traitsOf(mode: Mode, process?: { env?: Env; version?: string }): Pick<Agent, 'native' | 'wantsBanner'>;
  /** If Dirigo should prefer its own OSC 7501 where it can read the output: in tmux, and under `dirigo run`. */
  ownStatus?: OwnStatus;
  /** If it can give a tool a terminal of its own: the variables that mark such a tool, as `NAME` or `NAME=value`. */
  toolVariables?: string[];
  /** If it also runs other CLIs' plugins: the variable in which it gives a hook the folder of that plugin. */
  pluginRootVariable?: string;
  /** If it installs from a git URL: the folder at the repository's root in which it looks for a marketplace. */
  marketplaceFolder?: string;
}
