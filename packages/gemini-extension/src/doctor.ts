import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { tailFile } from '@dirigo/follower';
import { diagnoseNode, type Finding, fault, fix, readText, unreadableSession, word } from '@dirigo/installer';
import { parseJson } from '@dirigo/reporter';
import stripJsonComments from 'strip-json-comments';
import * as z from 'zod/mini';
import { home } from './install.ts';
import { isMessage } from './transcript.ts';

const LOST = 'every outcome, for which the tab is cleared; after Esc it stays as it was until the next prompt';

const Settings = z.object({
  hooksConfig: z.object({ enabled: z.optional(z.boolean()), disabled: z.optional(z.array(z.string())) }),
});

function diagnoseHooks(file: string): Finding[] {
  const { enabled, disabled } = parseJson(Settings, stripJsonComments(readText(file)))?.hooksConfig ?? {};
  if (enabled === false) {
    const how = fix(`In ${word(file)}, under "hooksConfig", set:`, '"enabled": true');
    return [fault('hooks-disabled', 'All hooks are turned off.', how)];
  }
  if (!disabled?.includes('dirigo')) return [];
  const text = `The extension's hooks are turned off in ${word(file)}.`;
  return [fault('hooks-disabled', text, fix('In Gemini CLI, type:', '/hooks enable dirigo'))];
}

const pathsIn = (folder: string): string[] =>
  existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
const modified = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Reports the newest transcript, if the extension can read no message in its end. */
function diagnoseSession(): Finding[] {
  const [file] = pathsIn(join(home(), 'tmp'))
    .flatMap((project) => pathsIn(join(project, 'chats')))
    .filter((path) => /\/session-[^/]*$/.test(path))
    .map((path) => ({ path, at: modified(path) }))
    .sort((a, b) => b.at - a.at);
  if (!file) return [];
  const lines: string[] = [];
  const keep = (batch: string[]) => lines.push(...batch);
  tailFile(file.path, keep, () => {}).catchUp();
  // A session that was only opened may have just its first line, and the end of a long one just a part of a line.
  const whole = lines.filter((line) => !/^\{"(sessionId|\$\w+)":/.test(line));
  return whole.length === 0 || whole.some(isMessage) ? [] : [unreadableSession(file.path, LOST)];
}

export const diagnose = async (): Promise<Finding[]> => [
  ...[...new Set([home(), join(process.cwd(), '.gemini')])].flatMap((folder) =>
    diagnoseHooks(join(folder, 'settings.json')),
  ),
  ...(await diagnoseNode()),
  ...diagnoseSession(),
];
