import { join } from 'node:path';
import { doctorOf, offSwitch } from '@dirigo/installer';
import * as cli from './cli.ts';
import { userSettings } from './install.ts';

const MANAGED = join(
  process.platform === 'darwin' ? '/Library/Application Support/ClaudeCode' : '/etc/claude-code',
  'managed-settings.json',
);

const projectSettings = () =>
  ['settings.local.json', 'settings.json'].map((name) => join(process.cwd(), '.claude', name));

export const diagnose = doctorOf(cli, {
  settings: [
    offSwitch('allowManagedHooksOnly', () => [MANAGED]),
    offSwitch('disableAllHooks', () => [MANAGED, ...projectSettings(), userSettings()]),
  ],
  // Later versions load the hook module, which needs no Node.
  needsNode: { before: '2.1.358' },
});
