import type { Rules } from '../../../packages/follower/src/index.ts';

/** What is known of a recorded event, beside its own fields. */
export interface Context {
  /** The events that were recorded before it. */
  before: object[];
  scenario: string;
}

/** A turn that went wrong without a source. */
export interface Turn {
  scenario: string;
  /** The recorded events from its start until the CLI was at rest again. */
  events: object[];
  /** The states that it has with every source, in order. */
  states: string[];
}

/** One channel by which a plugin learns what its CLI does. */
export interface Source {
  /** Its row in docs/scenarios.md. */
  title: string;
  gives(event, context: Context): unknown;
  /** Whether the plugin can hear this event, where another source must first name its file. `whole` are the facts with every source. */
  isFound?(facts, whole, event): unknown;
  /** It is the terminal's times, which the replay makes up. They stand still once the source is gone. */
  isTerminal?: boolean;
  /** The turns that no other source can put right. The test fails when a gap no longer has a wrong turn. */
  gaps?: { why: string; has(turn: Turn): unknown }[];
}

export interface Sources {
  all: Source[];
  /** What the follower concludes by itself. The replay leaves these events out, and runs the follower's own code. */
  concludes?(event): unknown;
  /** The follower's rules, for a CLI whose recordings were made with one. */
  rules?(): Promise<{ rules: Rules<unknown, unknown> }>;
}

/** The gap of a source that is the only one to report turns. */
export const isOnly = (why: string) => [{ why, has: () => true }];

/** The gap of a file that is the only source left once the hooks cannot start. */
export const NO_HOOKS_EITHER = {
  why: 'Once the working folder has been removed no hook can start, so this is the last source. The mark of an earlier turn stays.',
  has: ({ scenario, states }: Turn) => scenario === 'folder-removed' && states.at(-1) === 'failed',
};
