import type { State } from '@dirigo/protocol';
import type { Activity } from '../activity.ts';
import type { Agent } from '../host.ts';
import { paneOf } from './terminals.ts';

/** OSC 7501 has no word for an interrupt. Other senders use `idle`. */
const STATES: Record<State, string> = {
  running: 'working',
  waiting: 'blocked',
  completed: 'done',
  failed: 'error',
  interrupted: 'idle',
};

/** A character takes at most four bytes, and `msg` may hold 2048. */
const MAX_MESSAGE_CHARS = 512;

/** A control character in the text makes a terminal drop the whole report. */
function encodeMessage(message: string): string {
  const plain = [...message.replace(/\p{Cc}/gu, ' ')].slice(0, MAX_MESSAGE_CHARS).join('');
  return btoa(String.fromCharCode(...new TextEncoder().encode(plain)));
}

/**
 * Some terminals show only the root record, which has no id. So that one is used, unless the CLI writes it itself or the
 * panes of a tmux share the terminal. A root `clear` would remove other programs' records too, so ours ends with `idle`.
 * The key `dirigo`, which other terminals skip, tells Dirigo's receivers whose it is and what that `idle` means.
 */
function addressOf({ source, env, native = [] }: Agent, activity: Activity | undefined): string[] {
  const pane = paneOf(env)?.slice(1);
  const [state, app] = [activity && STATES[activity.state], `app=${source}`];
  if (!pane && !native.includes('program-status') && !native.includes('root-record')) {
    return [`state=${state ?? 'idle'}`, app, `dirigo=${state ? 'set' : 'clear'}`];
  }
  const id = `id=${['dirigo', source, pane].filter(Boolean).join('/')}`;
  return state ? [`state=${state}`, id, app] : ['state=clear', id];
}

export function programStatusOf(agent: Agent, activity: Activity | undefined): string {
  const pairs = addressOf(agent, activity);
  if (activity?.state === 'waiting' && activity.reason) {
    pairs.push(`kind=${activity.reason === 'question' ? 'question' : 'permission'}`);
  }
  if (activity?.message) pairs.push(`msg=${encodeMessage(activity.message)}`);
  return `\x1b]7501;${pairs.join(':')}\x1b\\`;
}
