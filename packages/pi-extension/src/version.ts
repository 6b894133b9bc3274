import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';

function versionAbove(path: string): string | undefined {
  const folder = dirname(path);
  const file = join(folder, 'package.json');
  const { name, version } = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : { name: '', version: '' };
  if (`${name}`.endsWith('pi-coding-agent')) return version;
  return folder === path ? undefined : versionAbove(folder);
}

/** pi tells an extension no version. Its manifest lies above its script, or beside it where it is one binary. */
export function ownVersion({
  argv: [, script = ''],
  execPath,
}: Pick<NodeJS.Process, 'argv' | 'execPath'> = process): string | undefined {
  try {
    return versionAbove(realpathSync(existsSync(script) && !script.includes('$bunfs') ? script : execPath));
  } catch {
    return undefined;
  }
}
