import { marksOf } from '@dirigo/agents';
import type { State } from '@dirigo/protocol';
import { ownEnv } from '@dirigo/reporter/node';

/** The depth of xterm's own stack. */
const MAX_SAVED = 10;

const PUSH_TITLE = '\x1b[22;0t';
const POP_TITLE = '\x1b[23;0t';
/** An empty title makes a terminal show its default one. */
export const DEFAULT_TITLE = '\x1b]0;\x07';

/** GNU screen 4 keeps only the low byte of each character in a title, which makes `✓` a control character. */
const markOf = (state: State): string => (ownEnv().STY && !ownEnv().TMUX ? `[${state}]` : marksOf(process.env)[state]);

/** The tab's title is a mark, then the command's own title or else its name. Each method returns what to write. */
export function createTitle(name: string) {
  const saved: string[] = [];
  let text = '';
  let state: State | undefined;
  let touched = false;

  function sequence(code: number): string {
    touched = true;
    const title = [state && markOf(state), text || name].filter(Boolean).join(' ');
    return `\x1b]${code};${title.replace(/\p{Cc}/gu, '')}\x07`;
  }

  return {
    /** Takes the title from the command's OSC 0, 1 or 2. */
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
    /** The title as it is now, if it has a mark. */
    marked: (): string | undefined => state && sequence(0),
    take: (): string => PUSH_TITLE + (touched ? sequence(0) : ''),
    /** Not every terminal has a stack of titles. */
    restore: (): string => (touched ? DEFAULT_TITLE : '') + POP_TITLE,
  };
}
