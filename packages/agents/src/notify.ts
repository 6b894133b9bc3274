import { execFile } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { Env } from '@dirigo/reporter';
import type { Agent } from './agent.ts';
import { type Banner, bannerOf } from './banner.ts';
import { listAgents } from './folder.ts';
import { goTo } from './jump.ts';
import { CLICK_MS } from './timing.ts';

/** The program without which this platform has no desktop notifications. */
export const NOTIFIER = process.platform === 'darwin' ? 'osascript' : 'notify-send';

const APPLESCRIPT = ['on run argv', 'display notification (item 2 of argv) with title (item 1 of argv)', 'end run'];

/** notify-send reads backslash escapes in a body, and the desktop then reads it as markup. A title is plain text. */
const escapeBody = (text: string): string =>
  text.replaceAll('\\', '\\\\').replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/** The commands to try, best first. The names are arguments of their own, and never part of a script. */
export function notifiersOf(platform: string, { title, body }: Banner, jump: string[]): string[][] {
  if (platform === 'darwin') {
    // terminal-notifier reads a value that starts with a bracket, a quote or a dash as something else, unless escaped.
    const texts = ['-title', `\\${title}`, '-message', `\\${body || ' '}`];
    return [
      ['terminal-notifier', ...texts, '-execute', jump.map(quote).join(' ')],
      ['osascript', ...APPLESCRIPT.flatMap((line) => ['-e', line]), '--', title, body],
    ];
  }
  // Before 0.7.10 it has no actions.
  return [['--action=default=Show'], []].map((action) => [
    'notify-send',
    '--app-name=Dirigo',
    ...action,
    '--',
    title,
    escapeBody(body),
  ]);
}

/**
 * Raises a desktop notification for an agent from `describeAgents`, on which a click goes to that agent. On Linux it
 * resolves only when the notification has gone, which `signal` brings about. It rejects if none could be raised.
 */
export async function notifyDesktop(agent: Agent, signal?: AbortSignal, env: Env = process.env): Promise<void> {
  // Every bundle is in the same folder as the command.
  const dirigo = join(dirname(realpathSync(process.argv[1] ?? '.')), 'dirigo.js');
  // A click on macOS starts the command with none of our variables.
  const cache = process.env.XDG_CACHE_HOME ? ['env', `XDG_CACHE_HOME=${process.env.XDG_CACHE_HOME}`] : [];
  const jump = [...cache, process.execPath, dirigo, 'jump', '--', agent.id];
  let failure = '';
  for (const [program = '', ...args] of notifiersOf(process.platform, bannerOf(agent), jump)) {
    // On SIGINT notify-send withdraws its notification.
    const running = promisify(execFile)(program, args, { env: { ...env }, timeout: CLICK_MS, killSignal: 'SIGINT' });
    const withdraw = () => running.child.kill('SIGINT');
    signal?.addEventListener('abort', withdraw);
    const { stdout, stderr, code, killed } = await running.catch((error) => error);
    signal?.removeEventListener('abort', withdraw);
    const now = stdout?.trim() === 'default' && listAgents().find(({ id }) => id === agent.id);
    if (now) await goTo(now);
    if (code === undefined || killed) return;
    failure = `${program} failed: ${stderr?.trim() || code}`;
  }
  throw new Error(failure);
}
