import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  addByHand,
  command,
  configHome,
  deletions,
  deletionsWithFolder,
  type Installer,
  isOlder,
  isReadOnly,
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

function tuiEntrySteps(): Step[] {
  const folder = join(plugins(), 'dirigo');
  // OpenCode's command edits the first of these that exists, or else makes `tui.json`.
  const file = configFiles('tui').find(existsSync) ?? join(home(), 'tui.json');
  if (isReadOnly(file)) throw addByHand(file, [`"plugin": ${JSON.stringify([folder])}`]);
  if (existsSync(file) && readFileSync(file, 'utf8').startsWith('\uFEFF')) {
    throw new Error(
      `${word(file)} starts with a byte order mark (BOM), which \`opencode plugin\` rejects. Save it without one, then run setup again.`,
    );
  }
  return [
    ...tuiSettings().flatMap((settings) => settings.setAsideSteps()),
    // Without the variable, it waits for an npm install that this plugin does not need.
    command('env', 'npm_config_offline=true', 'opencode', 'plugin', folder, '-g'),
  ];
}

const isCurrentIn = (folder: string) =>
  entries().every((name) => isSame(join(home(), folder, name), join(SOURCE, FOLDER, name)));

function copySteps(): Step[] {
  const run = () => {
    for (const name of entries()) replace(join(plugins(), name), join(STORE, FOLDER, name));
  };
  if (!isReadOnly(plugins())) return [{ text: `copy the plugin into ${word(plugins())}`, run }];
  if (isCurrentIn('plugins')) return [];
  throw addByHand(
    plugins(),
    entries().map((name) => word(join(SOURCE, FOLDER, name))),
  );
}

/** OpenCode loads whatever is in its plugin folder, and has no command that uninstalls. */
export const installer: Installer = {
  removesByCommand: false,

  trace: () => copies()[0],

  async plugin() {
    if (copies().length === 0) {
      const managedIn = packageEntries();
      return managedIn.length > 0 ? { current: false, bySetup: false, enabled: true, managedIn } : undefined;
    }
    const isLinked = copies().some((path) => lstatSync(path).isSymbolicLink());
    return {
      version: /"version": "(.*?)"/.exec(readText(join(plugins(), 'dirigo/package.json')))?.[1],
      current: isCurrentIn('plugins') || isCurrentIn('plugin'),
      bySetup: !isLinked && strays().length === 0 && !(await lacksTuiEntry()),
      enabled: true,
      error: strays().length > 0 && copiesIn('plugins').length > 0 ? 'it is installed 2 times' : undefined,
    };
  },

  installSteps: async () => [
    ...deletions(...strays()),
    ...copySteps(),
    ...((await lacksTuiEntry()) ? tuiEntrySteps() : []),
  ],

  async removeSteps() {
    const found = copies();
    return [
      ...deletionsWithFolder(plugins(), found),
      ...tuiSettings().flatMap((file) => file.putBackSteps(found.length > 0)),
    ];
  },
};
