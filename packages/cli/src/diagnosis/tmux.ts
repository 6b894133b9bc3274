import { existsSync } from 'node:fs';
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
  STORE,
  type Step,
  versionIn,
  word,
} from '@dirigo/installer';
import { tmuxFile, tmuxFiles, tmuxLine } from './dotfiles.ts';

const OLDEST = '3.2';

const tmux = async (...args: string[]) => (await ask(['tmux', ...args])).trim();
const serverVersion = async () => versionIn(await tmux('display-message', '-p', '#{version}'));
const loadedScript = () => tmux('show-options', '-gqv', '@dirigo_script');

export const hasTmuxLine = (): boolean => mentions(tmuxFiles(), /dirigo/).length > 0;

export const addTmuxLine = (then = ''): Fix =>
  fix(`Add this line at the end of ${word(tmuxFile())}${then}:`, tmuxLine());

export async function diagnoseTmuxPlugin(): Promise<Finding> {
  const version = await serverVersion();
  if (isOlder(version, OLDEST)) {
    return fault('tmux-too-old', `tmux ${version} cannot draw the marks.`, fix(`Update it to ${OLDEST} or later.`));
  }
  const reload = `tmux source-file ${word(tmuxFile())}`;
  const script = await loadedScript();
  if (!script) {
    const remedy = hasTmuxLine() ? fix('Load your settings again:', reload) : addTmuxLine(`, then run \`${reload}\``);
    return fault('tmux-not-loaded', "tmux has not loaded Dirigo's plugin, which draws the marks.", remedy);
  }
  if (!existsSync(script)) {
    const remedy = fix(`Make this the plugin's line in ${word(tmuxFile())}, then run \`${reload}\`:`, tmuxLine());
    return fault('tmux-stale', `tmux loaded the plugin from a place that is gone: ${word(script)}`, remedy);
  }
  if (!(await tmux('show-options', '-gwv', 'window-status-format')).includes('@dirigo_')) {
    const remedy = fix(`Move the plugin's line to the end of ${word(tmuxFile())}, then run:`, reload);
    return fault('tmux-overwritten', 'A theme that loads after the plugin has replaced the marks.', remedy);
  }
  return ok('tmux', 'tmux shows the marks in its status line.');
}

/** Only outputs that `DIRIGO_OUTPUTS` names need passthrough. tmux before 3.3 has no such option, and passes all. */
export async function diagnosePassthrough(): Promise<Finding> {
  const pane = process.env.TMUX_PANE ? ['-t', process.env.TMUX_PANE] : [];
  if ((await tmux('show-options', '-Apqv', ...pane, 'allow-passthrough')) !== 'off') {
    return ok('tmux-passthrough', 'tmux passes on what DIRIGO_OUTPUTS names.');
  }
  // `all` reaches hidden panes too.
  const line = `set -g allow-passthrough ${isOlder(await serverVersion(), '3.4') ? 'on' : 'all'}`;
  const remedy = fix(`Unset DIRIGO_OUTPUTS, or add this line to ${word(tmuxFile())} and load that again:`, line);
  return fault('tmux-passthrough-off', 'tmux drops what DIRIGO_OUTPUTS names, because passthrough is off.', remedy);
}

/** A running server would go on calling the store's script. One that loaded the plugin from elsewhere is left. */
export async function tmuxUnloadSteps(): Promise<Step[]> {
  const script = await loadedScript().catch(() => '');
  if (!script.startsWith(`${STORE}/`)) return [];
  return [command('sh', join(STORE, 'dirigo.tmux'), 'unload')];
}
