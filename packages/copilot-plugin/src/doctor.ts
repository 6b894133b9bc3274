import { closeSync, existsSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { diagnoseNode, type Finding, fault, fix, unreadableSession, word } from '@dirigo/installer';
import { readLine } from './events.ts';
import { EVENTS_FILE, SESSIONS_FOLDER } from './files.ts';
import { home, settingsIn, userSettings } from './install.ts';
import { LIST_FILE, readList } from './open-sessions.ts';

/** A session's first line is much shorter than this. */
const HEAD_BYTES = 64 * 1024;

/** The first file that has the setting decides. */
function diagnoseHooks(): Finding[] {
  const project = ['settings.local.json', 'settings.json'].map((name) => join(process.cwd(), '.github/copilot', name));
  const file = [...project, userSettings()].find((path) => settingsIn(path)?.disableAllHooks !== undefined);
  if (!file || !settingsIn(file)?.disableAllHooks) return [];
  return [fault('hooks-disabled', 'Hooks are turned off.', fix(`Take "disableAllHooks" out of ${word(file)}.`))];
}

function newestSessionFile(): string | undefined {
  const folder = join(home(), SESSIONS_FOLDER);
  const files = (existsSync(folder) ? readdirSync(folder) : []).flatMap((id) => {
    const path = join(folder, id, EVENTS_FILE);
    const stat = existsSync(path) && statSync(path);
    return stat && stat.size > 0 ? { path, at: stat.mtimeMs } : [];
  });
  return files.sort((a, b) => b.at - a.at)[0]?.path;
}

function diagnoseEvents(): Finding[] {
  const file = newestSessionFile();
  if (!file) return [];
  const fd = openSync(file, 'r');
  const head = Buffer.alloc(HEAD_BYTES);
  const lines = head.toString('utf8', 0, readSync(fd, head)).split('\n');
  closeSync(fd);
  const lost = 'a failed or interrupted turn is cleared instead of marked, and `waiting` lasts until the turn ends';
  return lines.some((line) => readLine(line.trim())) ? [] : [unreadableSession(file, lost)];
}

function diagnoseList(): Finding[] {
  const file = join(home(), LIST_FILE);
  const lost = 'an outcome flashes before a queued message, and `/clear` leaves the last outcome';
  return existsSync(file) && !readList(home()) ? [unreadableSession(file, lost)] : [];
}

export const diagnose = async (): Promise<Finding[]> => [
  ...diagnoseHooks(),
  ...(await diagnoseNode()),
  ...diagnoseEvents(),
  ...diagnoseList(),
];
