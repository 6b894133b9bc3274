// A pane keeps one mark for each source in the option @dirigo_marks, most urgent first:
//
//   <w waiting agent 1798450200 4242 permission><s completed make 1798450100  >
//
// Each starts with the first letter of its state, or with `s` for an outcome that was seen. The documented options are a
// copy of the first mark.
import { type State, TAB_ORDER } from '@dirigo/protocol';
import { isOutcome } from '../activity.ts';
import type { Host } from '../host.ts';
import { type Command, script } from './tmux-commands.ts';

export interface PaneMark {
  state: State;
  source: string;
  /** In seconds since the epoch. */
  since: number;
  /** The process whose end removes the mark. */
  pid?: number;
  reason?: string;
  seen?: boolean;
}

/** The format that gives what `parseMarks` reads. It has no character that is special in another format. */
export const MARKS = '#{?@dirigo_seen,1,}#{s/[^a-z0-9 <>._-]+//:@dirigo_marks}';

const FIELDS = ['state', 'source', 'since', 'pid', 'reason'] as const;

/** The plugin's hooks set @dirigo_seen when a pane that shows an outcome is looked at. That counts for all its outcomes. */
export function parseMarks(text: string): PaneMark[] {
  const rows = [...text.matchAll(/<(.) (\w+) ([^ ]+) (\d+) (\d*) (\w*)>/g)];
  return rows.flatMap(([, letter, name, source = '', since, pid, reason]) => {
    const state = TAB_ORDER.find((known) => known === name);
    if (!state) return [];
    const seen = isOutcome({ state }) && (letter === 's' || text.startsWith('1'));
    return { state, source, since: Number(since), pid: Number(pid) || undefined, reason: reason || undefined, seen };
  });
}

/** An outcome that the user has seen must not hide a newer one. */
const rankOf = ({ state, seen }: PaneMark): number => TAB_ORDER.indexOf(state) + (seen ? TAB_ORDER.length : 0);

const textOf = (mark: PaneMark): string =>
  `<${mark.seen ? 's' : mark.state[0]} ${FIELDS.map((field) => mark[field]).join(' ')}>`;

/** What to store. The plugin raises a banner for `news`, which is a state that has just begun. */
export interface Edit {
  marks: PaneMark[];
  news?: PaneMark;
}

function commandsFor(pane: string, { marks, news }: Edit): { commands: Command[]; stored: string } {
  const sorted = marks.toSorted((a, b) => rankOf(a) - rankOf(b));
  const [list, [first]] = [sorted.map(textOf).join(''), sorted];
  const set = (name: string, value: string | number | undefined): Command =>
    value ? ['set', '-pqt', pane, `@dirigo_${name}`, `${value}`] : ['set', '-pqut', pane, `@dirigo_${name}`];
  const commands = [
    set('marks', list),
    ...FIELDS.map((field) => set(field, first?.[field])),
    ...(news ? [set('change', `${news.state} ${news.source}`), set('change', undefined)] : []),
    // This comes last, because the plugin redraws the marks when this option is set or unset.
    set('seen', first?.seen ? 1 : undefined),
  ];
  return { commands, stored: `${first?.seen ? 1 : ''}${list}` };
}

/**
 * Returns the function that edits a pane's marks. tmux takes an edit only if the marks are still those that it was made
 * from, and otherwise answers with the present ones. So two sources cannot overwrite each other, and most edits take
 * one call. A pane that has closed is not an error.
 */
export function editorOf(tmux: Host['tmux'], pane: string) {
  let known = '';
  return async (edit: (marks: PaneMark[]) => Edit): Promise<void> => {
    for (;;) {
      const { commands, stored } = commandsFor(pane, edit(parseMarks(known)));
      const present = `#{pane_id}:${MARKS}`;
      const branches = [[...commands, ['display', '-p', 'stored']], [['display', '-pt', pane, present]]].map(script);
      const answer = await tmux(['if', '-Ft', pane, `#{==:${present},${pane}:${known}}`, ...branches]);
      const [, id, marks = stored] = /^(%\d+):(.*)/.exec(answer) ?? [];
      known = marks;
      if (id !== pane) return;
    }
  };
}

/** Marks a source's outcome as seen. */
export const seeMark = (tmux: Host['tmux'], pane: string, source: string): Promise<void> =>
  editorOf(
    tmux,
    pane,
  )((marks) => ({
    marks: marks.map((mark) =>
      mark.source === source && isOutcome({ state: mark.state }) ? { ...mark, seen: true } : mark,
    ),
  }));
