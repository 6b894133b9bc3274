import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { CACHE } from './paths.ts';

const folderOf = (driver) => join(CACHE, 'clis', `${driver.name}@${driver.version}`);
export const binOf = (driver) => join(folderOf(driver), 'node_modules/.bin');

/** Installs the driver's version of its CLI from npm, once. */
export function installCli(driver) {
  const folder = folderOf(driver);
  if (existsSync(join(folder, 'installed'))) return;
  console.log(`Installing ${driver.title} ${driver.version} from npm...`);
  // Install scripts write to the home folder, so they get one of their own. npm keeps its settings and cache.
  const home = join(folder, 'home');
  const env = {
    npm_config_userconfig: join(homedir(), '.npmrc'),
    npm_config_cache: join(homedir(), '.npm'),
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(XDG_|GROK_|CODEX_|CLAUDE)/.test(name))),
    npm_config_loglevel: 'error',
    HOME: home,
  };
  mkdirSync(home, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ allowScripts: { [driver.npmPackage]: true } }));
  execFileSync('npm', ['install', '--prefix', folder, `${driver.npmPackage}@${driver.version}`], {
    env,
    stdio: 'inherit',
  });
  writeFileSync(join(folder, 'installed'), '');
}
