import { createHash } from 'node:crypto';
import { type Descriptor, NOTIFIES } from '@dirigo/reporter';
import { drawing, STORE_DRAWING } from './drawing.ts';
import { reading } from './reading.ts';
import {
  all,
  command,
  differs,
  eachPane,
  equals,
  hooks,
  ifFormat,
  inBackground,
  isOneOf,
  not,
  sequence,
  setGlobal,
  when,
} from './syntax.ts';

/** Every mark, and where it is. The helper is asked to look whenever this changes. */
const WATCHED = eachPane(when('@dirigo_marks', '#{pane_id}#{session_id}#{@dirigo_seen}#{@dirigo_marks}'));
const WAKE_HELPER = ifFormat(
  differs('#{@dirigo_watched}', WATCHED),
  sequence(
    command('set', '-gF', '@dirigo_watched', WATCHED),
    ifFormat(not('@dirigo_fault'), inBackground('request', 'look')),
  ),
);

const REFRESH = sequence(STORE_DRAWING, WAKE_HELPER);
const VIEW_CHANGES = [
  'session-window-changed',
  'client-session-changed',
  'client-detached',
  'window-pane-changed',
  'window-layout-changed',
  'window-linked',
  'window-unlinked',
];
/** A report ends with @dirigo_seen. */
const CHANGES_DRAWING = isOneOf(['@dirigo_seen', '@dirigo_.*_mark', '@dirigo_.*_style'], '#{hook_argument_0}');
/** An agent sets @dirigo_change to a state and its source as that state begins, and unsets it again. */
const IS_NEWS = all(
  equals('#{hook_argument_0}', '@dirigo_change'),
  NOTIFIES,
  isOneOf(['[a-z]+ [a-z0-9._-]+'], '#{@dirigo_change}'),
);

/** The text of bin/tmux.conf: the plugin's options, formats and hooks, which dirigo.tmux loads. */
export function configOf(clis: Descriptor[]): string {
  const { job, lines } = reading(clis);
  const body = [
    command('set', '-goq', '@dirigo_notify', 'off'),
    ...drawing(job),
    setGlobal('@dirigo_refresh', REFRESH),
    ...lines,
    ...hooks(0, ['after-set-option'], ifFormat(IS_NEWS, inBackground('banner', '#{pane_id}', '#{@dirigo_change}'))),
    ...hooks(1, ['after-set-option'], ifFormat(CHANGES_DRAWING, REFRESH)),
    ...hooks(1, VIEW_CHANGES, REFRESH),
    // When a session closes, a hook of the user's that waits can make tmux drop client-detached.
    ...hooks(3, ['client-session-changed', 'client-detached', 'session-closed'], inBackground('clients')),
  ].join('\n');
  // The scripts load the plugin again when an update has changed this file under a running server.
  const version = setGlobal('@dirigo_version', createHash('sha256').update(body).digest('hex').slice(0, 12));
  return `# Generated from packages/tmux-plugin/src/config.\n${version}\n${body}\n`;
}
