import type { Activity } from '../activity.ts';
import type { Agent } from '../host.ts';
import { type Command, ifFormat, setOption, unsetOption } from './tmux-commands.ts';

// A pane keeps one record for each source in the option @dirigo_marks, most urgent first:
//
//   <w waiting agent 1798450200 4242 permission><c completed make 1798450100  >
//
// The documented options are a copy of the first record. tmux edits the list itself, with formats, so one call makes the
// whole change and two sources cannot overwrite each other. integrations/tmux/agents.sh reads the same list.

const LIST = '@dirigo_marks';
/** A record starts with the first letter of its state, or with `s` for an outcome that the user has seen. */
const RANKS = ['w', 'r', 'f', 'c', 'i', 's'];
/** The fields that follow that letter. An unknown one is empty. */
const FIELDS = ['state', 'source', 'since', 'pid', 'reason'];

const replace = (pattern: string, replacement: string) => `#{s/${pattern}/${replacement}/:${LIST}}`;

const fieldAfter = (pattern: string) => `#{s/[ >].*//:${replace(pattern, '')}}`;

/** A source may hold a dot, and no other character that is special in a regular expression. */
const literal = (source: string) => source.replaceAll('.', '[.]');

/**
 * Plugins of the first release, and users' scripts, set the documented options directly. What they wrote becomes a
 * record with the reason `direct`, so that it is shown again when a more urgent source is done.
 */
function adoptDirectWrite(pane: string): Command {
  const [state, source, since, pid] = FIELDS.map((field) => `#{s/[^a-z0-9._-]//:@dirigo_${field}}`);
  const record = `#{?@dirigo_state,<#{=1:@dirigo_state} ${state} ${source} ${since} ${pid} direct>,}`;
  const others = replace(`<[^>]* direct>|<. [a-z]+ ${source} [^>]*>`, '');
  const isCopy = `#{m:<? #{@dirigo_state} #{@dirigo_source} #{@dirigo_since} *,#{${LIST}}}`;
  return setOption(pane, LIST, `#{?${isCopy},#{${LIST}},${record}${others}}`);
}

/** An outcome that the user has seen must not hide a newer one. */
const demoteSeenOutcomes = (pane: string): Command =>
  ifFormat(pane, `#{&&:#{@dirigo_seen},#{m:<[fci]*,#{${LIST}}}}`, setOption(pane, LIST, replace('<[fci]', '<s')));

function copyFirstRecord(pane: string): Command[] {
  const copies = FIELDS.flatMap((field, index) => {
    const name = `@dirigo_${field}`;
    return [
      setOption(pane, name, fieldAfter(`^<. ${'[^ ]* '.repeat(index)}`)),
      ifFormat(pane, `#{m/r:^(direct)?$,#{${name}}}`, unsetOption(pane, name)),
    ];
  });
  return [
    ...copies,
    ifFormat(pane, `#{==:#{${LIST}},}`, unsetOption(pane, LIST)),
    ifFormat(pane, `#{==:#{${LIST}},}`, unsetOption(pane, '@dirigo_command')),
    // This comes last, because the tmux plugin redraws the marks when this option changes.
    ifFormat(pane, `#{m:<s*,#{${LIST}}}`, setOption(pane, '@dirigo_seen', '1'), unsetOption(pane, '@dirigo_seen')),
  ];
}

/** Returns the commands that replace the list with the value of `format`, sort it, and update the documented options. */
const rewrite = (pane: string, format: string): Command[] => [
  adoptDirectWrite(pane),
  demoteSeenOutcomes(pane),
  setOption(pane, LIST, format),
  setOption(pane, LIST, RANKS.map((rank) => replace(`<[^${rank}][^>]*>`, '')).join('')),
  ...copyFirstRecord(pane),
];

const withoutSource = (source: string) => replace(`<. [a-z]+ ${literal(source)} [^>]*>`, '');

/** A format that is true if the source is running or waiting already. A repeated outcome is a new one. */
export const continues = (source: string, { state }: Activity): string => `#{m:*<[wr] ${state} ${source} *,#{${LIST}}}`;

/** Returns the commands that set a source's state. `now` is in seconds since the epoch. */
export function setMark(pane: string, { source, pid }: Agent, activity: Activity, now: number): Command[] {
  const { state, reason } = activity;
  const earlier = fieldAfter(`.*<. ${state} ${literal(source)} `);
  const since = `#{?${continues(source, activity)},${earlier},${now}}`;
  return rewrite(pane, `${withoutSource(source)}<${[state[0], state, source, since, pid, reason].join(' ')}>`);
}

export const clearMark = (pane: string, { source }: Agent): Command[] => rewrite(pane, withoutSource(source));

/** Returns the commands that take the pid out of a source's record, so that the mark outlives the process. */
export const releaseMark = (pane: string, { source }: Agent): Command[] =>
  rewrite(pane, replace(`(<. [a-z]+ ${literal(source)} [0-9]*) [0-9]*`, '\\1 '));
