// The marks in the status line, and the hooks that keep them up to date. None of this starts a process.
import { marksOf } from '@dirigo/agents';
import { STATES, type State, TAB_ORDER } from '@dirigo/protocol';
import { isOutcome } from '@dirigo/reporter';

import {
  all,
  any,
  command,
  differs,
  eachWindow,
  emit,
  equals,
  ifFormat,
  matches,
  not,
  runEmitted,
  sequence,
  setGlobal,
  THIS_PANE,
  THIS_WINDOW,
  when,
} from './syntax.ts';

/** Each mark has its own background, so it is readable on any theme. */
const STYLES: Record<State | 'seen', string> = {
  running: 'fg=colour231,bg=colour26',
  waiting: 'fg=colour16,bg=colour214',
  completed: 'fg=colour231,bg=colour28',
  failed: 'fg=colour231,bg=colour160',
  interrupted: 'fg=colour231,bg=colour241',
  seen: 'dim',
};

const OUTCOMES = TAB_ORDER.filter((state) => isOutcome({ state }));
const letterOf = (state: State): string => state.charAt(0);
const capitalOf = (state: State): string => letterOf(state).toUpperCase();

const HAS_OUTCOME = matches(`[${OUTCOMES.map(letterOf).join('')}]*`, '#{@dirigo_state}');
const IS_VISIBLE = all('window_active_clients', when('window_zoomed_flag', '#{pane_active}', '1'));
const CAPITAL = OUTCOMES.map((state) => when(equals('#{@dirigo_state}', state), capitalOf(state))).join('');
/** A pane's letter is the first one of its state. An outcome that was seen has a capital, and only while it is visible. */
const LETTER = when(all('@dirigo_seen', HAS_OUTCOME), when(IS_VISIBLE, CAPITAL), '#{=1:@dirigo_state}');

const badge = (state: State, style: State | 'seen', text = ''): string =>
  `#[#{@dirigo_${style}_style}] #{@dirigo_${state}_mark} ${text}#[default]`;

/** Draws the most urgent of these letters. */
const markOf = (letters: string): string =>
  [
    ...TAB_ORDER.map((state) => [letterOf(state), badge(state, state)] as const),
    ...OUTCOMES.map((state) => [capitalOf(state), badge(state, 'seen')] as const),
  ].reduceRight((otherwise, [letter, drawn]) => when(matches(`*${letter}*`, letters), drawn, otherwise), '');

function countOf(state: State, word = ''): string {
  const count = `#{n:#{s/[^${letterOf(state)}]+//:@dirigo_all_letters}} ${word}`;
  return when(matches(`*${letterOf(state)}*`, '#{@dirigo_all_letters}'), badge(state, state, count));
}

/** A line of choose-tree. `q/h` keeps a `#[` in a name from being read as a style. */
const TITLE = when(equals('#{pane_title}', '#{host_short}'), '', ': "#{q/h:pane_title}"');
const TREE = when(
  'pane_format',
  `#{E:@dirigo_pane_mark}${when('pane_marked', '#[reverse]')}#{q/h:pane_current_command}${when('pane_active', '*')}${TITLE}`,
  when(
    'window_format',
    `#{@dirigo_stored_mark}${when('window_marked_flag', '#[reverse]')}#{q/h:window_name}#{window_flags}` +
      when(equals('#{window_panes}', '1'), TITLE),
    `#{E:@dirigo_session_mark}#{session_windows} windows${when('session_grouped', ' (group #{q/h:session_group})')}` +
      when('session_attached', ' (attached)'),
  ),
);

/** actions.sh keeps @dirigo_focus, which has `<session 1>` for each client with the focus, and `<session 0>` without. */
const hasClient = (isFocused: number): string => matches(`*<#{session_id} ${isFocused}>*`, '#{@dirigo_focus}');
const IS_WATCHED = all('session_attached', any(hasClient(1), not(hasClient(0))));
const SEE = emit(command('set', '-pqt', THIS_PANE, '@dirigo_seen', '1'));
const NOTE_SEEN = `#{S:${when(IS_WATCHED, `#{P:${when(all(HAS_OUTCOME, not('@dirigo_seen'), IS_VISIBLE), SEE)}}`)}}`;

/** Setting an option redraws every client, so only changes are stored. */
const storeInWindows = (option: string, format: string): string =>
  runEmitted(
    eachWindow(when(differs(`#{${option}}`, format), emit(command('set', '-wqFt', THIS_WINDOW, option, format)))),
  );

/** A window that several sessions share is counted in the first of them. */
const IS_FIRST_LINK = equals('#{s/,.*//:session_name}', '#{s/,.*//:window_linked_sessions_list}');
const ALL_LETTERS = eachWindow(when(all('@dirigo_letters', IS_FIRST_LINK), '#{@dirigo_letters}'));

/**
 * tmux draws the status line again whenever a pane's title changes, which a spinner does ten times a second. So the
 * status line reads only what these commands have stored.
 */
export const STORE_DRAWING = sequence(
  runEmitted(NOTE_SEEN),
  storeInWindows('@dirigo_letters', `#{P:${when('@dirigo_state', LETTER)}}`),
  storeInWindows('@dirigo_stored_mark', when('@dirigo_letters', '#{E:@dirigo_window_mark}')),
  ifFormat(differs('#{@dirigo_all_letters}', ALL_LETTERS), command('set', '-gF', '@dirigo_all_letters', ALL_LETTERS)),
);

/** `job` is a format that draws nothing. tmux expands it at each redraw, in the current window. */
export const drawing = (job: string): string[] => [
  ...STATES.map((state) => command('set', '-goq', `@dirigo_${state}_mark`, marksOf({})[state])),
  ...Object.entries(STYLES).map(([name, style]) => command('set', '-goq', `@dirigo_${name}_style`, style)),
  setGlobal('@dirigo_mark', `#{@dirigo_stored_mark}${when('window_active', job)}`),
  setGlobal('@dirigo_count', countOf('waiting', 'waiting ') + countOf('failed') + countOf('completed')),
  setGlobal('@dirigo_pane_mark', when('@dirigo_state', markOf(LETTER))),
  setGlobal('@dirigo_window_mark', markOf('#{@dirigo_letters}')),
  setGlobal('@dirigo_session_mark', markOf('#{W:#{@dirigo_letters}}')),
  setGlobal('@dirigo_tree', TREE),
];
