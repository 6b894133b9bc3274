import { doctorOf, managedHooksOnly, offSwitch, policyFile, projectSettingsIn } from '@dirigo/installer';
import * as cli from './cli.ts';
import { userSettings } from './install.ts';

const MANAGED = policyFile('ClaudeCode', 'claude-code', 'managed-settings.json');

export const diagnose = doctorOf(cli, {
  settings: [
    managedHooksOnly(() => [MANAGED]),
    offSwitch('disableAllHooks', () => [MANAGED, ...projectSettingsIn('.claude'), userSettings()]),
  ],
  // Later versions load the hook module, which needs no Node.
  needsNode: { before: '2.1.358' },
});
