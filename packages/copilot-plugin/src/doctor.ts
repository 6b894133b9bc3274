import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  doctorOf,
  type Finding,
  fault,
  managedHooksOnly,
  newestOf,
  offSwitch,
  pathsIn,
  policyFile,
  projectSettingsIn,
  runSetup,
  unreadableSession,
} from '@dirigo/installer';
import * as cli from './cli.ts';
import { readLine } from './events.ts';
import { EVENTS_FILE, SESSIONS_FOLDER } from './files.ts';
import { home, lacksExtension, userSettings } from './install.ts';
import { LIST_FILE, readList } from './open-sessions.ts';

/** Copilot reads this variable too. A policy that comes from GitHub or from a device profile is in no file. */
const POLICY =
  process.env.COPILOT_TEST_MANAGED_SETTINGS_FILE_PATH ||
  policyFile('GitHubCopilot', 'github-copilot', 'managed-settings.json');

function diagnoseList(): Finding[] {
  const file = join(home(), LIST_FILE);
  const lost = 'an outcome flashes before a queued message, and `/clear` leaves the last outcome';
  return existsSync(file) && !readList(home()) ? [unreadableSession(file, lost)] : [];
}

function diagnoseSandbox(): Finding[] {
  const text = "Sessions in Copilot's sandbox get no mark without Dirigo's extension.";
  return lacksExtension() ? [fault('sandbox', text, runSetup(cli))] : [];
}

export const diagnose = doctorOf(cli, {
  settings: [
    managedHooksOnly(() => [POLICY]),
    offSwitch('disableAllHooks', () => [...projectSettingsIn('.github/copilot'), userSettings()]),
  ],
  needsNode: true,
  sessions: [
    {
      newest: () => newestOf(pathsIn(join(home(), SESSIONS_FOLDER)).map((folder) => join(folder, EVENTS_FILE))),
      end: 'first',
      isKnown: (lines) => lines.some((line) => readLine(line)),
      lost: 'a failed or interrupted turn is cleared instead of marked, and `waiting` lasts until the turn ends',
    },
  ],
  quirks: [diagnoseList, diagnoseSandbox],
});
