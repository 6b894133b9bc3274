import { join } from 'node:path';
import { diagnoseNode, type Finding, fault, fix, isOlder, word } from '@dirigo/installer';
import { settingsIn, userSettings } from './install.ts';

/** Before this version the command hooks may do the work, and they need Node. */
const LOADS_MODULES = '2.1.358';
const MANAGED = process.platform === 'darwin' ? '/Library/Application Support/ClaudeCode' : '/etc/claude-code';

const projectSettings = () =>
  ['settings.local.json', 'settings.json'].map((name) => join(process.cwd(), '.claude', name));

/** No command reports these settings. The first file that sets one decides. */
function diagnoseHooks(): Finding[] {
  const managed = join(MANAGED, 'managed-settings.json');
  const off = (key: string, file: string) => [
    fault('hooks-disabled', 'Hooks are turned off.', fix(`Take "${key}" out of ${word(file)}.`)),
  ];
  if (settingsIn(managed)?.allowManagedHooksOnly) return off('allowManagedHooksOnly', managed);
  const file = [managed, ...projectSettings(), userSettings()].find(
    (path) => settingsIn(path)?.disableAllHooks !== undefined,
  );
  return file && settingsIn(file)?.disableAllHooks ? off('disableAllHooks', file) : [];
}

export const diagnose = async (version: string): Promise<Finding[]> => [
  ...diagnoseHooks(),
  ...(isOlder(version, LOADS_MODULES) ? await diagnoseNode() : []),
];
