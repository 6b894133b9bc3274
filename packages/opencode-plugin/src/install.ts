import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  addByHand,
  command,
  configHome,
  deletions,
  deletionsWithFolder,
  erase,
  type Installer,
  isOlder,
  isReadOnly,
  isSame,
  isThere,
  mentions,
  parseJsonc,
  readText,
  replace,
  SOURCE,
  STORE,
  type Step,
  settingsFile,
  versionOf,
  word,
} from '@dirigo/installer';
import { loadsWithoutWaiting } from './npm-wait.ts';

const FOLDER = 'marketplace/opencode';
const [SERVER, TUI] = ['dirigo.js', 'dirigo'];
/** With no registry, npm's retries would take over a minute. */
const NPM_GIVES_UP = ['npm_config_fetch_retries=0', 'npm_config_fetch_timeout=10000'];

const home = () => join(configHome(), 'opencode');
const plugins = () => join(home(), 'plugins');
const copiesIn = (folder: string) => [SERVER, TUI].map((name) => join(home(), folder, name)).filter(isThere);
/** OpenCode loads `plugin` as well as `plugins`. A copy in each would report twice. */
const strays = () => copiesIn('plugin');
export const copies = () => [...copiesIn('plugins'), ...strays()];

const configFiles = (name: string) => ['json', 'jsonc'].map((extension) => join(home(), `${name}.${extension}`));
const tuiSettings = () => configFiles('tui').map((file) => settingsFile(file, parseJsonc));

/** The lines of the user's settings that load the plugin from npm. */
export const packageEntries = () =>
  mentions([...configFiles('opencode'), ...configFiles('tui')], /@dirigo\/opencode-plugin/);

const isV1 = async () => isOlder(await versionOf('opencode'), '2');

export const hasServerPart = () => copies().some((path) => path.endsWith(`/${SERVER}`));
/** On 1.x only `opencode run` needs this part, so it is left out where it would keep OpenCode from starting. */
export const canHaveServerPart = async () => !(await isV1()) || loadsWithoutWaiting(home());

/** 1.x loads the part that runs in the TUI only where `tui.json` lists it. */
export const lacksTuiEntry = async () => (await isV1()) && !tuiSettings().some((file) => file.hasEntry());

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
    // With the server part in place, this waits for OpenCode's npm install. Without it, it would exit half way through
    // that, and leave a lock that holds up the next start.
    command('env', ...NPM_GIVES_UP, 'opencode', 'plugin', folder, '-g'),
  ];
}

const isCurrent = (path: string) => isSame(path, join(SOURCE, FOLDER, basename(path)));
const areCurrent = (paths: string[]) => paths.some((path) => basename(path) === TUI) && paths.every(isCurrent);

function copyParts(): void {
  for (const name of [TUI, SERVER]) replace(join(plugins(), name), join(STORE, FOLDER, name));
}

async function dropSlowServerPart(): Promise<string | undefined> {
  if (await canHaveServerPart()) return undefined;
  erase(join(plugins(), SERVER));
  return '`opencode run` gets no mark until OpenCode has installed its own npm package, and you run setup again.';
}

async function install(): Promise<Step[]> {
  const listing = (await lacksTuiEntry()) ? tuiEntrySteps() : [];
  if (!isReadOnly(plugins())) {
    const drop = {
      text: `delete ${SERVER} there if OpenCode would wait for npm at each start`,
      run: dropSlowServerPart,
    };
    return [
      { text: `copy the plugin into ${word(plugins())}`, run: copyParts },
      ...listing,
      ...((await canHaveServerPart()) ? [] : [drop]),
    ];
  }
  if (areCurrent(copiesIn('plugins'))) return listing;
  const names = (await canHaveServerPart()) ? [TUI, SERVER] : [TUI];
  throw addByHand(
    plugins(),
    names.map((name) => word(join(SOURCE, FOLDER, name))),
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
    const hasRightParts = hasServerPart() === (await canHaveServerPart());
    return {
      version: /"version": "(.*?)"/.exec(readText(join(plugins(), 'dirigo/package.json')))?.[1],
      current: areCurrent(copies()),
      bySetup: !isLinked && hasRightParts && strays().length === 0 && !(await lacksTuiEntry()),
      enabled: true,
      error: strays().length > 0 && copiesIn('plugins').length > 0 ? 'it is installed 2 times' : undefined,
    };
  },

  installSteps: async () => [...deletions(...strays()), ...(await install())],

  async removeSteps() {
    const found = copies();
    return [
      ...deletionsWithFolder(plugins(), found),
      ...tuiSettings().flatMap((file) => file.putBackSteps(found.length > 0)),
    ];
  },
};
