import type { State } from '@dirigo/protocol';

/** They differ in shape, since a title has no colour, and from the CLIs' own spinners. */
export const MARKS: Record<State, string> = {
  running: '●',
  waiting: '◆',
  completed: '✓',
  failed: '✗',
  interrupted: '■',
};
