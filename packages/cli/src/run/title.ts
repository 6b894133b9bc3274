import type { State } from '@dirigo/protocol';
import { MARKS } from '../marks.ts';

/** The depth of xterm's own stack. */
const MAX_SAVED = 10;

const PUSH_TITLE = '\x1b[22;0t';
const POP_TITLE = '\x1b[23;0t';

/** The tab's title: a mark, then the command's own title, or its name until it sets one. Methods give what to write. */
export function createTitle(name: string) {
  const saved: string[] = [];
  let text = '';
  let state: State | undefined;
  let touched = false;

  function sequence(code: number): string {
    touched = true;
    const title = [state && MARKS[state], text || name].filter(Boolean).join(' ');
    return `\x1b]${code};${title.replace(/\p{Cc}/gu, '')}\x07`;
  }

  return {
    /** For the command's OSC 0, 1 or 2. */
    set(code: number, title: string): string {
      text = title;
      return sequence(code);
    },
    mark(next: State | undefined): string {
      if (next === state) return '';
      state = next;
      return sequence(0);
    },
    /** The command's own pushes and pops stay here: the terminal's stack would bring an old mark back. */
    push(): string {
      if (saved.push(text) > MAX_SAVED) saved.shift();
      return '';
    },
    pop(): string {
      text = saved.pop() ?? text;
      return sequence(0);
    },
    take: (): string => PUSH_TITLE + (touched ? sequence(0) : ''),
    /** A terminal with no stack of titles goes back to its default on an empty one. */
    restore: (): string => (touched ? '\x1b]0;\x07' : '') + POP_TITLE,
  };
}
