import { join } from 'node:path';
import {
  doctorOf,
  type Finding,
  fault,
  fix,
  hooksOff,
  newestOf,
  offList,
  pathsIn,
  settingIn,
  word,
} from '@dirigo/installer';
import * as cli from './cli.ts';
import { home } from './install.ts';
import { isMessage } from './transcript.ts';

/** The first of these that has a setting decides. */
const files = () => [join(process.cwd(), '.gemini/settings.json'), join(home(), 'settings.json')];

const transcripts = () =>
  pathsIn(join(home(), 'tmp'))
    .flatMap((project) => pathsIn(join(project, 'chats')))
    .filter((path) => /\/session-[^/]*$/.test(path));

/** A session that was only opened may have just its first line. */
function hasMessage(lines: string[]): boolean {
  const others = lines.filter((line) => !/^\{"(sessionId|\$\w+)":/.test(line));
  return others.length === 0 || others.some(isMessage);
}

/** The variable comes before the settings, where the value is a switch, a program's name or a table with a switch. */
function diagnoseSandbox(): Finding[] {
  const setting = files()
    .map((file) => settingIn(file, 'tools.sandbox'))
    .find((each) => each != null);
  const value = process.env.GEMINI_SANDBOX?.trim() || (setting instanceof Object ? Object(setting).enabled : setting);
  if (!value || /^(0|false)$/i.test(`${value}`)) return [];
  const text = "Gemini CLI's sandbox keeps hooks from reaching the terminal, so a sandboxed session gets no mark.";
  const how = fix('Where you need the mark more than the sandbox, start it with:', 'GEMINI_SANDBOX=false gemini');
  return [fault('sandbox', text, how)];
}

export const diagnose = doctorOf(cli, {
  settings: [
    {
      files,
      key: 'hooksConfig.enabled',
      judge: (isOn, file) =>
        isOn === false &&
        hooksOff('All hooks are turned off.', fix(`In ${word(file)}, under "hooksConfig", set:`, '"enabled": true')),
    },
    offList(
      { key: 'hooksConfig.disabled', files, isJoined: true },
      "the extension's hooks",
      fix('In Gemini CLI, type:', '/hooks enable dirigo'),
    ),
  ],
  needsNode: true,
  sessions: [
    {
      newest: () => newestOf(transcripts()),
      end: 'last',
      isKnown: hasMessage,
      lost: 'every outcome, for which the tab is cleared; after Esc it stays as it was until the next prompt',
    },
  ],
  quirks: [diagnoseSandbox],
});
