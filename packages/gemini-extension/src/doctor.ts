import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  doctorOf,
  type Finding,
  fault,
  fix,
  hooksOff,
  newestOf,
  offList,
  pathsIn,
  policyFile,
  settingIn,
  word,
} from '@dirigo/installer';
import * as cli from './cli.ts';
import { home, origin } from './install.ts';
import { isMessage } from './transcript.ts';

const { GEMINI_CLI_SYSTEM_SETTINGS_PATH, GEMINI_CLI_SYSTEM_DEFAULTS_PATH } = process.env;
const POLICY = GEMINI_CLI_SYSTEM_SETTINGS_PATH || policyFile('GeminiCli', 'gemini-cli', 'settings.json');
const DEFAULTS = GEMINI_CLI_SYSTEM_DEFAULTS_PATH || join(dirname(POLICY), 'system-defaults.json');

/** The first of these that has a setting decides. An enterprise's controls come from Google's server, and are in no file. */
const files = () => [POLICY, join(process.cwd(), '.gemini/settings.json'), join(home(), 'settings.json'), DEFAULTS];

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

/** A list that is not empty blocks each extension whose origin matches none of its patterns. */
function judgeAllowed(patterns: unknown, file: string): Finding | false {
  if (!Array.isArray(patterns) || patterns.length === 0) return false;
  const { source = '' } = origin() ?? {};
  const from = existsSync(source) ? realpathSync(source) : source;
  function allows(pattern: string): boolean {
    try {
      return new RegExp(pattern).test(from);
    } catch {
      return false;
    }
  }
  if (from && patterns.some(allows)) return false;
  const how = fix(`Have "security.allowedExtensions" in ${word(file)} match this origin:`, from || 'none is on record');
  return hooksOff('A list of allowed extensions keeps the extension from loading.', how);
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
    { files, key: 'security.allowedExtensions', judge: judgeAllowed },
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
