import { askWindows } from '@dirigo/agents';
import { dirigo, type Finding, fault, fix, note, ok } from '@dirigo/installer';
import { processes } from '@dirigo/reporter/node';
import type { FoundEditor } from './editors.ts';
import { extensionIn } from './install.ts';

const setUp = (text = 'Run:') => fix(text, `${dirigo()} setup vscode`);

/** A missing extension is no fault here, because the user may run no agent in this editor. */
export async function diagnose(editor: FoundEditor): Promise<Finding[]> {
  try {
    const extension = await extensionIn(editor);
    if (!extension) return [note('no-extension', 'The extension is not installed.', setUp())];
    if (!extension.current) return [fault('old-extension', 'The extension is out of date.', setUp())];
    return [ok('extension', `The extension ${extension.version} is installed.`)];
  } catch (error) {
    return [note('editor-failed', `Whether the extension is installed is not known: ${(error as Error).message}`)];
  }
}

/** For a terminal in an editor. It asks the running windows, since an installed extension may be turned off. */
export async function diagnoseEditorTerminal(): Promise<Finding[]> {
  const tty = processes.get(process.pid)?.tty;
  if (!tty)
    return [note('vscode-extension', 'There is no terminal here, so the extension could not be asked about it.')];
  const terminal = (await askWindows({ tty })).find((reply) => reply.terminal)?.terminal;
  if (!terminal) {
    const cure = setUp('If it is installed, enable it and reload the window. Otherwise run:');
    return [fault('vscode-extension', "Dirigo's extension does not answer for this terminal.", cure)];
  }
  const findings = [ok('vscode-extension', "Dirigo's extension marks this tab.")];
  if (!terminal.hasShellIntegration) {
    const text = 'This terminal has no shell integration, so agents behind ssh or in a container get no mark.';
    const cure = fix('See https://code.visualstudio.com/docs/terminal/shell-integration');
    findings.push(note('vscode-shell-integration', text, cure));
  }
  return findings;
}
