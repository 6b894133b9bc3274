import type { State } from '@dirigo/protocol';
import type { Activity } from '../activity.ts';
import type { Agent } from '../host.ts';
import { showsItermStatus } from './terminals.ts';

/**
 * iTerm2 ranks a tab's panes by the first of these words that their status holds: wait, done, error, work, idle. A status
 * with none comes last. Before 3.7.5 it knows neither "done" nor "error", so those two also hold "work".
 */
const ITERM_STATUS: Record<State, string> = {
  running: 'status=Working;indicator=#5f87ff',
  waiting: 'status=Waiting;indicator=#ffaf00',
  completed: 'status=Work done;indicator=#00af5f',
  failed: 'status=Error while working;indicator=#ff5f5f',
  interrupted: 'status=Idle (interrupted);indicator=#9e9e9e',
};

const setUserVar = (name: string, value = ''): string => `\x1b]1337;SetUserVar=${name}=${btoa(value)}\x07`;

/** The state comes last, so that a terminal's script that reacts to it finds the source already set. */
export function userVarsOf({ source, env, native }: Agent, activity: Activity | undefined): string {
  const vars = setUserVar('dirigo_source', activity && source) + setUserVar('dirigo_state', activity?.state);
  if (!showsItermStatus(env) || native?.includes('iterm-status')) return vars;
  return `${vars}\x1b]21337;${activity ? ITERM_STATUS[activity.state] : 'status=;indicator='}\x07`;
}
