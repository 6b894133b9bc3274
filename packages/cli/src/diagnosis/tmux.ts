import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import {
  ask,
  command,
  type Finding,
  type Fix,
  fault,
  fix,
  isOlder,
  mentions,
  ok,
  quote,
  readText,
  SOURCE,
  STORE,
  type Step,
  versionIn,
  word,
} from '@dirigo/installer';
import { tmuxFile, tmuxFiles, tmuxLine } from './dotfiles.ts';

const OLDEST = '3.2';
const LOG_LINE = 'tmux set-environment -g DIRIGO_LOG ~/dirigo.log';

const tmux = async (...args: string[]) => (await ask(['tmux', ...args])).trim();
const serverVersion = async () => versionIn(await tmux('display-message', '-p', '#{version}'));
const loadedScript = () => tmux('show-options', '-gqv', '@dirigo_script');

export const hasTmuxLine = (): boolean => mentions(tmuxFiles(), /dirigo/).length > 0;

export const addTmuxLine = (then = ''): Fix =>
  fix(`Add this line at the end of ${word(tmuxFile())}${then}:`, tmuxLine());

/** Why the user's line for the plugin cannot load it, if that is plain from its text. */
function flawInLine(): { file: string; cause: string } | undefined {
  for (const file of tmuxFiles()) {
    const text = readText(file);
    if (/^\s*run.*dirigo\.tmux["']?\r\n/m.test(text)) {
      return { file, cause: 'the file has CRLF line ends, and tmux takes the CR for a part of the path' };
    }
    if (/^\s*run\S* +"?(~|\$HOME)\/.*dirigo\.tmux/m.test(text) && quote(homedir()) !== homedir()) {
      return { file, cause: "the home folder's path has a space or another character that needs quotes" };
    }
  }
  return undefined;
}

/** The scripts set @dirigo_fault while the plugin's helper cannot run. */
async function diagnoseHelper(reload: string): Promise<Finding | undefined> {
  const cause = await tmux('show-options', '-gqv', '@dirigo_fault');
  if (!cause) return undefined;
  const lost = 'tmux only draws the marks of local agents';
  if (cause === 'no-node') {
    const how = fix('Run `dirigo setup`, which remembers this Node, and then:', reload);
    return fault('tmux-no-node', `${lost}, because its plugin found no Node 20 or later.`, how);
  }
  const how = fix('It is tried again every few seconds. To see the error, set DIRIGO_LOG to a file:', LOG_LINE);
  return fault('tmux-helper-failed', `${lost}, because its plugin's helper process has failed.`, how);
}

export async function diagnoseTmuxPlugin(): Promise<Finding> {
  const version = await serverVersion();
  if (isOlder(version, OLDEST)) {
    return fault('tmux-too-old', `tmux ${version} cannot draw the marks.`, fix(`Update it to ${OLDEST} or later.`));
  }
  const reload = `tmux source-file ${word(tmuxFile())}`;
  const script = await loadedScript();
  const replaceLine = (file: string) =>
    fix(`Make this the plugin's line in ${word(file)}, then run \`tmux source-file ${word(file)}\`:`, tmuxLine());
  if (!script) {
    const flaw = flawInLine();
    if (flaw)
      return fault('tmux-not-loaded', `tmux cannot load Dirigo's plugin: ${flaw.cause}.`, replaceLine(flaw.file));
    const how = hasTmuxLine() ? fix('Load your settings again:', reload) : addTmuxLine(`, then run \`${reload}\``);
    return fault('tmux-not-loaded', "tmux has not loaded Dirigo's plugin, which draws the marks.", how);
  }
  if (!existsSync(script)) {
    return fault(
      'tmux-stale',
      `tmux loaded the plugin from a place that is gone: ${word(script)}`,
      replaceLine(tmuxFile()),
    );
  }
  if (!(await tmux('show-options', '-gwv', 'window-status-format')).includes('@dirigo_')) {
    const how = fix(`Move the plugin's line to the end of ${word(tmuxFile())}, then run:`, reload);
    return fault('tmux-overwritten', 'A theme that loads after the plugin has replaced the marks.', how);
  }
  return (await diagnoseHelper(reload)) ?? ok('tmux', 'tmux shows the marks in its status line.');
}

/** Only outputs that `DIRIGO_OUTPUTS` names need passthrough. tmux before 3.3 has no such option, and passes all. */
export async function diagnosePassthrough(): Promise<Finding> {
  const pane = process.env.TMUX_PANE ? ['-t', process.env.TMUX_PANE] : [];
  if ((await tmux('show-options', '-Apqv', ...pane, 'allow-passthrough')) !== 'off') {
    return ok('tmux-passthrough', 'tmux passes on what DIRIGO_OUTPUTS names.');
  }
  // `all` reaches hidden panes too.
  const line = `set -g allow-passthrough ${isOlder(await serverVersion(), '3.4') ? 'on' : 'all'}`;
  const how = fix(`Unset DIRIGO_OUTPUTS, or add this line to ${word(tmuxFile())} and load that again:`, line);
  return fault('tmux-passthrough-off', 'tmux drops what DIRIGO_OUTPUTS names, because passthrough is off.', how);
}

/** Takes the plugin out of the running server, wherever it was loaded from: the store, a checkout or TPM's folder. */
export const tmuxUnloadSteps = async (): Promise<Step[]> =>
  (await loadedScript().catch(() => '')) ? [command('sh', join(SOURCE, 'dirigo.tmux'), 'unload')] : [];

/** Loads the store's plugin into the running server, once its line was added or the store's files were updated. */
export async function tmuxLoadSteps(when: 'added' | 'updated'): Promise<Step[]> {
  const script = await loadedScript().catch(() => undefined);
  const isWanted = when === 'added' ? await serverVersion().catch(() => '') : script?.startsWith(`${STORE}/`);
  return isWanted ? [command('sh', join(STORE, 'dirigo.tmux'))] : [];
}
