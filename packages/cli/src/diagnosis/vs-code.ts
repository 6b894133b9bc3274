import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { configHome, type Finding, fault, fix, mentions, note, word } from '@dirigo/installer';
import { isVsCode } from '@dirigo/reporter';
import { ownEnv } from '@dirigo/reporter/node';

/** VS Code and its forks, which all set `TERM_PROGRAM=vscode`, by the names of their settings folders. */
const EDITORS = ['Code', 'Code - Insiders', 'Code - OSS', 'VSCodium', 'Cursor', 'Windsurf'];
// biome-ignore lint/suspicious/noTemplateCurlyInString: these are VS Code's own variables
const SETTING = '"terminal.integrated.tabs.title": "${progress}${separator}${sequence}",';
const SHOWS_TITLE = /"terminal\.integrated\.tabs\.(title|description)"\s*:\s*"[^"]*\$\{sequence\}/;

function userFolders(): string[] {
  const base = process.platform === 'darwin' ? join(homedir(), 'Library/Application Support') : configHome();
  return EDITORS.map((editor) => join(base, editor, 'User')).filter(existsSync);
}

/** The workspace may be any folder above this one. */
const workspaceFolders = (folder: string): string[] => [
  join(folder, '.vscode'),
  ...(dirname(folder) === folder ? [] : workspaceFolders(dirname(folder))),
];

/** By default VS Code names a tab after its process, and ignores the title that a program sets. */
export function diagnoseVsCode(): Finding[] {
  if (!isVsCode(ownEnv())) return [];
  const server = join(homedir(), '.vscode-server/data/Machine');
  const files = [...userFolders(), server, ...workspaceFolders(process.cwd())].map((path) =>
    join(path, 'settings.json'),
  );
  if (mentions(files, SHOWS_TITLE).length > 0) return [];

  const text = 'VS Code shows a mark on the tab only with the setting terminal.integrated.tabs.title.';
  const [folder] = userFolders();
  if (folder) return [fault('vscode-title', text, fix(`Add this to ${word(join(folder, 'settings.json'))}:`, SETTING))];
  // Over ssh, in WSL or in a container, the user's settings are on another machine.
  return [note('vscode-title', text, fix('If your user settings lack it, add:', SETTING))];
}
