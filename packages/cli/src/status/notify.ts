import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Agent } from './agent.ts';
import { findPlaces, isInView } from './panes.ts';
import { plain, shortFolder } from './text.ts';
import { NOTIFIER_TIMEOUT_MS } from './timing.ts';

export const NOTIFIER = process.platform === 'darwin' ? 'osascript' : 'notify-send';

const EVENTS: Record<string, string> = { waiting: 'is waiting', failed: 'failed', completed: 'completed' };
const APPLESCRIPT = ['on run argv', 'display notification (item 2 of argv) with title (item 1 of argv)', 'end run'];

/** notify-send reads backslash escapes in a body, and the desktop then reads it as markup. A title is plain text. */
const escapeBody = (text: string): string =>
  text.replaceAll('\\', '\\\\').replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** The names are arguments of their own, and never part of a script. */
export const argumentsOf = (notifier: string, title: string, body: string): string[] =>
  notifier === 'osascript'
    ? [...APPLESCRIPT.flatMap((line) => ['-e', line]), '--', title, body]
    : ['--app-name=Dirigo', '--', title, escapeBody(body)];

/** Raises a desktop notification if the agent has begun to wait, failed or completed where its user is not looking. */
export async function notifyFor(agent: Agent, before: Agent | undefined): Promise<void> {
  const event = EVENTS[agent.state ?? ''];
  if (!event || (agent.state === 'waiting' && before?.state === 'waiting') || (await isInView(agent))) return;
  const place = (await findPlaces([agent]))(agent);
  const title = plain(`${agent.source} ${event}${place ? ` in ${place}` : ''}`);
  const args = argumentsOf(NOTIFIER, title, plain(shortFolder(agent.cwd ?? '')));
  await promisify(execFile)(NOTIFIER, args, { timeout: NOTIFIER_TIMEOUT_MS }).catch((error) => {
    throw new Error(`${NOTIFIER} failed: ${error.stderr?.trim() || (error.signal ?? error.code)}`);
  });
}
