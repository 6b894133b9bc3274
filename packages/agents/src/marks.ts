import { STATES, type State } from '@dirigo/protocol';
import type { Env } from '@dirigo/reporter';
import { plain } from './text.ts';

export type Marks = Record<State, string>;

/** They differ in shape, since a title has no colour, and from the CLIs' own spinners. */
const SHAPES: Marks = { running: '●', waiting: '◆', completed: '✓', failed: '✗', interrupted: '■' };
/** Each is one code point and two columns wide in every terminal. They differ in shape as well as in colour. */
const EMOJI: Marks = { running: '🔵', waiting: '🔶', completed: '✅', failed: '❌', interrupted: '⬜' };
/** The order of the marks in `DIRIGO_MARKS`. */
const GIVEN: State[] = ['running', 'waiting', 'completed', 'failed', 'interrupted'];

function parse(value = ''): Marks | undefined {
  if (!value.trim()) return SHAPES;
  if (value.trim() === 'emoji') return EMOJI;
  const marks = value.split(',').map((mark) => plain(mark.trim()));
  if (marks.length !== STATES.length || marks.includes('')) return undefined;
  return Object.fromEntries(GIVEN.map((state, index) => [state, marks[index]])) as Marks;
}

/** The marks that `DIRIGO_MARKS` chooses. A wrong value gives the usual ones. */
export const marksOf = (env: Env = process.env): Marks => parse(env.DIRIGO_MARKS) ?? SHAPES;

/** What is wrong with `DIRIGO_MARKS`, if anything. */
export const marksProblem = (env: Env = process.env): string | undefined =>
  parse(env.DIRIGO_MARKS)
    ? undefined
    : `DIRIGO_MARKS must be "emoji", or five marks with commas between them, for ${GIVEN.join(', ')}.`;
