import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ask, command, deletions, isOlder, SOURCE, STORE, type Step } from '@dirigo/installer';
import manifest from '../package.json' with { type: 'json' };
import type { FoundEditor } from './editors.ts';
import { FOLDER, ID } from './identity.ts';
import { vsixOf } from './vsix.ts';

export interface Plan {
  steps: Step[];
  result: string;
}

/** An editor tells only an extension's version, so the store keeps the file that each editor was last given. */
const givenTo = ({ program }: FoundEditor): string => join(STORE, 'editors', `${program}.vsix`);

const vsix = (): Buffer => vsixOf(join(SOURCE, FOLDER));

/** The extension, as this editor has it. One that did not come from `setup` is judged by its version. */
export async function extensionIn(editor: FoundEditor): Promise<{ version: string; current: boolean } | undefined> {
  const lines = (await ask([editor.command, '--list-extensions', '--show-versions'])).split('\n');
  const version = lines.map((line) => line.trim().split('@')).find(([id]) => id?.toLowerCase() === ID)?.[1];
  if (!version) return undefined;
  if (version !== manifest.version) return { version, current: isOlder(manifest.version, version) };
  return { version, current: !existsSync(givenTo(editor)) || readFileSync(givenTo(editor)).equals(vsix()) };
}

export async function installPlan(editor: FoundEditor): Promise<Plan> {
  const before = await extensionIn(editor);
  if (before?.current) return { steps: [], result: 'up to date' };
  const draft = join(STORE, 'editors/dirigo.vsix');
  const install = command(editor.command, '--install-extension', draft, '--force');

  async function run(): Promise<string | undefined> {
    mkdirSync(dirname(draft), { recursive: true });
    writeFileSync(draft, vsix());
    try {
      await install.run();
      // The command that runs in a remote window's terminal exits with 0 even when it has failed.
      if (!(await extensionIn(editor))) throw new Error(`\`${install.text}\` did not install the extension`);
      renameSync(draft, givenTo(editor));
    } finally {
      rmSync(draft, { force: true });
    }
    return before && 'Reload its open windows.';
  }

  return { steps: [{ text: install.text, run }], result: before ? 'updated' : 'installed' };
}

export async function removePlan(editor: FoundEditor): Promise<Plan> {
  const steps = (await extensionIn(editor)) ? [command(editor.command, '--uninstall-extension', ID)] : [];
  return { steps: [...steps, ...deletions(givenTo(editor))], result: steps.length > 0 ? 'removed' : 'not installed' };
}
