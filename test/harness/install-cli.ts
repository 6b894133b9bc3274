import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, relative } from 'node:path';
import { isOnPath } from './needs.ts';
import { CACHE } from './paths.ts';
import { quote } from './tab.ts';

const folderOf = (driver) => join(CACHE, 'clis', `${driver.name}@${driver.version}`);
export const binOf = (driver) => join(folderOf(driver), 'node_modules/.bin');
export const isInstalled = (driver) => existsSync(join(folderOf(driver), 'installed'));

const lacksNode = ({ node }) => Boolean(node) && process.versions.node.localeCompare(node, 'en', { numeric: true }) < 0;
const nodeFolderOf = (version: string) => join(CACHE, 'clis', `node@${Number.parseInt(version, 10)}`);

/** Gets a Node of this major version, and at least this version, from conda-forge. Gives its folder. */
export function installNode(version: string) {
  const folder = nodeFolderOf(version);
  const spec = `nodejs>=${version},<${Number.parseInt(version, 10) + 1}`;
  const create = ['create', '-qy', '-p', folder, '--override-channels', '-c', 'conda-forge', spec];
  if (!existsSync(folder)) execFileSync('micromamba', create, { stdio: 'inherit' });
  return folder;
}

/** Whether a CLI can run here. One that needs a newer Node than this one gets it from conda-forge, with micromamba. */
export const canRun = (driver) => !lacksNode(driver) || existsSync(nodeFolderOf(driver.node)) || isOnPath('micromamba');

/** Only this CLI gets the newer Node. Dirigo and the other CLIs stay on the one that runs the tests. */
function useNewerNode(driver) {
  const [folder, program] = [installNode(driver.node), join(binOf(driver), driver.command[0])];
  const command = [join(folder, 'bin/node'), program].map((path) => quote(realpathSync(path)));
  rmSync(program);
  writeFileSync(program, `#!/bin/sh\nexec ${command.join(' ')} "$@"\n`, { mode: 0o755 });
}

/** Installs the driver's version of its CLI from npm, once. */
export function installCli(driver) {
  const folder = folderOf(driver);
  for (const addOn of driver.addOns ?? []) installCli(addOn);
  if (isInstalled(driver)) return;
  console.log(`Downloading ${driver.title} ${driver.version} from npm into ${relative('.', folder)}...`);
  // Install scripts write to the home and temporary folders, so they get their own. npm keeps its settings and cache.
  const home = join(folder, 'home');
  const env = {
    npm_config_userconfig: join(homedir(), '.npmrc'),
    npm_config_cache: join(homedir(), '.npm'),
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(XDG_|GROK_|CODEX_|CLAUDE)/.test(name))),
    npm_config_loglevel: 'error',
    HOME: home,
    TMPDIR: home,
  };
  mkdirSync(home, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ allowScripts: { [driver.npmPackage]: true } }));
  execFileSync('npm', ['install', '--prefix', folder, `${driver.npmPackage}@${driver.version}`], {
    env,
    stdio: 'inherit',
  });
  if (lacksNode(driver)) useNewerNode(driver);
  writeFileSync(join(folder, 'installed'), '');
}
