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

/** The report always has an id. Without one it would overwrite the CLI's own record, and a clear would remove all. */
export function programStatusOf({ source, env }: Agent, activity: Activity | undefined): string {
  const id = ['dirigo', source, paneOf(env)?.slice(1)].filter(Boolean).join('/');
  const pairs = [`state=${activity ? STATES[activity.state] : 'clear'}`, `id=${id}`];
  if (activity) pairs.push(`app=${source}`);
  if (activity?.state === 'waiting' && activity.reason) {
    pairs.push(`kind=${activity.reason === 'question' ? 'question' : 'permission'}`);
  }
  if (activity?.message) pairs.push(`msg=${encodeMessage(activity.message)}`);
  return `\x1b]7501;${pairs.join(':')}\x1b\\`;
}
