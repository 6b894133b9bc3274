import type { Env } from '@dirigo/reporter';

/** One terminal device, as a terminal program shows it: a tab, a split or a window. */
export interface Tab {
  tty: string;
  /** The variables of a process in it, less those of another terminal that its own terminal only handed on. */
  env: Env;
  /** The program that holds its other end. */
  holder?: { pid: number; name: string };
  /** The processes that run in it, from the agent up to its first. */
  pids: number[];
}

/** `window` means that the right window is in front, but perhaps with another of its tabs. */
export type Reached = 'tab' | 'window' | undefined;

/** What Dirigo can do in one kind of terminal. None of these sends a key. */
export interface Terminal {
  /** What to call this tab, such as `kitty 3`, if it is one of this terminal's. */
  placeOf(tab: Tab): string | undefined;
  titleOf?(tab: Tab): Promise<string | undefined>;
  /** Brings the tab to the front. A multiplexer gives the process that shows it in the next terminal out. */
  focus(tab: Tab): Promise<Reached | { client: number }>;
  /** What the user can do when `focus` fails. */
  advice?: string;
}
