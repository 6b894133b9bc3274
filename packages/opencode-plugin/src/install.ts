import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  command,
  configHome,
  deletions,
  deletionsWithFolder,
  type Installer,
  isOlder,
  isSame,
  isThere,
  mentions,
  readText,
  replace,
  SOURCE,
  STORE,
  type Step,
  settingsFile,
  versionOf,
  word,
} from '@dirigo/installer';
import stripJsonComments from 'strip-json-comments';

const FOLDER = 'marketplace/opencode';

const home = () => join(configHome(), 'opencode');
const plugins = () => join(home(), 'plugins');
const entries = () => readdirSync(join(SOURCE, FOLDER));
const copiesIn = (folder: string) =>
  entries()
    .map((name) => join(home(), folder, name))
    .filter(isThere);
/** OpenCode loads `plugin` as well as `plugins`. A copy in each would report twice. */
const strays = () => copiesIn('plugin');
export const copies = () => [...copiesIn('plugins'), ...strays()];

const configFiles = (name: string) => ['json', 'jsonc'].map((extension) => join(home(), `${name}.${extension}`));
const tuiSettings = () =>
  configFiles('tui').map((file) =>
    settingsFile(file, (text) => JSON.parse(stripJsonComments(text, { trailingCommas: true }))),
  );

/** The lines of the user's settings that load the plugin from npm. */
export const packageEntries = () =>
  mentions([...configFiles('opencode'), ...configFiles('tui')], /@dirigo\/opencode-plugin/);

/** 1.x loads the part that runs in the TUI only where `tui.json` lists it. */
export const lacksTuiEntry = async () =>
  isOlder(await versionOf('opencode'), '2') && !tuiSettings().some((file) => file.hasEntry());

const addTuiEntry = (): Step[] => [
  ...tuiSettings().flatMap((file) => file.setAsideSteps()),
  // Or it would wait for an npm install that this plugin does not need.
  command('env', 'npm_config_offline=true', 'opencode', 'plugin', join(plugins(), 'dirigo'), '-g'),
];

/** It loads what lies in its plugin folder, and has no command that uninstalls. */
export const installer: Installer = {
  removesByCommand: false,

  trace: () => copies()[0],

  async plugin() {
    if (copies().length === 0) {
      const managedIn = packageEntries();
      return managedIn.length > 0 ? { current: false, bySetup: false, enabled: true, managedIn } : undefined;
    }
    const isIn = (folder: string) =>
      entries().every((name) => isSame(join(home(), folder, name), join(SOURCE, FOLDER, name)));
    const isLinked = copies().some((path) => lstatSync(path).isSymbolicLink());
    return {
      version: /"version": "(.*?)"/.exec(readText(join(plugins(), 'dirigo/package.json')))?.[1],
      current: isIn('plugins') || isIn('plugin'),
      bySetup: !isLinked && strays().length === 0 && !(await lacksTuiEntry()),
      enabled: true,
      error: strays().length > 0 && copiesIn('plugins').length > 0 ? 'it is installed 2 times' : undefined,
    };
  },

  async installSteps() {
    const run = () => {
      for (const name of entries()) replace(join(plugins(), name), join(STORE, FOLDER, name));
    };
    return [
      ...deletions(...strays()),
      { text: `copy the plugin into ${word(plugins())}`, run },
      ...((await lacksTuiEntry()) ? addTuiEntry() : []),
    ];
  },

  async removeSteps() {
    const found = copies();
    return [
      ...deletionsWithFolder(plugins(), found),
      ...tuiSettings().flatMap((file) => file.putBackSteps(found.length > 0)),
    ];
  },
};
