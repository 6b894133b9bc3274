// OpenCode 1.x installs an npm package of its own into each of its config folders, in the background. With any server
// plugin it draws nothing until that has ended, which takes over a minute when the registry cannot be reached.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { isReadOnly, readText } from '@dirigo/installer';

const hasPackage = (folder: string) =>
  existsSync(join(folder, 'node_modules')) &&
  readText(join(folder, 'package-lock.json')).includes('"@opencode-ai/plugin"');

/** Whether OpenCode has nothing to install in the folders that it reads in every project, or gives up at once. */
export function loadsWithoutWaiting(configFolder: string): boolean {
  if (process.env.npm_config_offline === 'true') return true;
  const others = [join(homedir(), '.opencode'), process.env.OPENCODE_CONFIG_DIR ?? ''].filter(existsSync);
  return [configFolder, ...others].every((folder) => isReadOnly(folder) || hasPackage(folder));
}
