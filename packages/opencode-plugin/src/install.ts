import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  addByHand,
  command,
  deletions,
  deletionsWithFolder,
  erase,
  type Installer,
  isReadOnly,
  isSame,
  pluginFolder,
  readText,
  replace,
  SOURCE,
  STORE,
  type Step,
  word,
} from '@dirigo/installer';
import { layoutOf, SERVER, TUI, type Variant } from './layout.ts';

/** With no registry, npm's retries would take over a minute. */
const NPM_GIVES_UP = ['npm_config_fetch_retries=0', 'npm_config_fetch_timeout=10000'];

/** OpenCode loads whatever is in its plugin folder, and has no command that uninstalls. */
export function installerFor(variant: Variant): Installer {
  const { name, title, program, installsOnlyForPlugins } = variant;
  const layout = layoutOf(variant);
  const { plugins, copies, copiesIn, tuiSettings, hasServerPart, canHaveServerPart, lacksTuiEntry } = layout;
  /** OpenCode loads `plugin` as well as `plugins`. A copy in each would report twice. */
  const strays = () => copiesIn('plugin');
  const original = (part: string) => join(pluginFolder(SOURCE, name), part);
  const areCurrent = (paths: string[]) =>
    paths.some((path) => basename(path) === TUI) && paths.every((path) => isSame(path, original(basename(path))));

  // With the server part in place, this waits for the CLI's npm install. Without it, it would exit half way through
  // that, and leave a lock that holds up the next start.
  const listTui = () => command('env', ...NPM_GIVES_UP, program, 'plugin', join(plugins(), TUI), '-g');

  function tuiEntrySteps(): Step[] {
    // The command edits the first of these that exists, or else makes `tui.json`.
    const file = layout.configFiles('tui').find(existsSync) ?? join(layout.home(), 'tui.json');
    if (isReadOnly(file)) throw addByHand(file, [`"plugin": ${JSON.stringify([join(plugins(), TUI)])}`]);
    if (existsSync(file) && readFileSync(file, 'utf8').startsWith('\uFEFF')) {
      throw new Error(
        `${word(file)} starts with a byte order mark (BOM), which \`${program} plugin\` rejects. Save it without one, then run setup again.`,
      );
    }
    return [...tuiSettings().flatMap((settings) => settings.setAsideSteps()), listTui()];
  }

  function copyParts(): void {
    for (const part of [TUI, SERVER]) replace(join(plugins(), part), join(pluginFolder(STORE, name), part));
  }

  async function dropSlowServerPart(): Promise<string | undefined> {
    if (await canHaveServerPart()) return undefined;
    erase(join(plugins(), SERVER));
    const until = installsOnlyForPlugins
      ? 'you run setup with the npm registry in reach'
      : `${title} has installed its own npm package, and you run setup again`;
    return `\`${program} run\` gets no mark until ${until}.`;
  }

  async function install(): Promise<Step[]> {
    const listing = (await lacksTuiEntry()) ? tuiEntrySteps() : [];
    const wouldWait = !(await canHaveServerPart());
    if (isReadOnly(plugins())) {
      if (areCurrent(copiesIn('plugins'))) return listing;
      throw addByHand(plugins(), (wouldWait ? [TUI] : [TUI, SERVER]).map(original).map(word));
    }
    const drop = {
      text: `delete ${SERVER} there if ${title} would wait for npm at each start`,
      run: dropSlowServerPart,
    };
    return [
      { text: `copy the plugin into ${word(plugins())}`, run: copyParts },
      ...(listing.length === 0 && wouldWait && installsOnlyForPlugins ? [listTui()] : listing),
      ...(wouldWait ? [drop] : []),
    ];
  }

  return {
    removesByCommand: false,

    trace: () => copies()[0],

    async plugin() {
      if (copies().length === 0) {
        const managedIn = layout.packageEntries();
        return managedIn.length > 0 ? { current: false, bySetup: false, enabled: true, managedIn } : undefined;
      }
      const isLinked = copies().some((path) => lstatSync(path).isSymbolicLink());
      // Where only `setup` can bring about the CLI's npm install, it tries again each time.
      const hasRightParts = (await canHaveServerPart()) ? hasServerPart() : !hasServerPart() && !installsOnlyForPlugins;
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
}
