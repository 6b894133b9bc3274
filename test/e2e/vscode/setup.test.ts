// `setup`, `doctor` and `remove` with a stand-in for an editor's command. The live test has the real one.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../../marketplace/vscode/package.json' with { type: 'json' };
import { DIRIGO } from '../../harness/paths.ts';
import { type Sandbox, withSandbox } from '../../harness/sandbox.ts';

const EDITOR = `#!/bin/sh
case $1 in
--list-extensions) cat "$0.list" ;;
--install-extension) [ -e "$0.refuses" ] || echo dirigo.dirigo@${manifest.version} >"$0.list" ;;
--uninstall-extension) : >"$0.list" ;;
esac
`;

function withEditor({ bin, home, write, exec }: Sandbox, list = '') {
  const editor = join(bin, 'cursor');
  write(editor, EDITOR, 0o755);
  write(`${editor}.list`, list);
  return {
    editor,
    given: join(home, '.local/share/dirigo/editors/cursor.vsix'),
    dirigo: async (...args: string[]) => (await exec(['node', DIRIGO, ...args]).catch((error) => error)).stdout,
  };
}

test('the extension is installed once, updated when its files differ, and removed', () =>
  withSandbox(async (sandbox) => {
    const { editor, given, dirigo } = withEditor(sandbox);
    expect(await dirigo('setup', '--yes', 'vscode')).toContain('Cursor: installed');
    expect(await dirigo('setup', '--yes', 'vscode')).toContain('Cursor: up to date');

    appendFileSync(given, 'from an earlier build of the same version');
    expect(await dirigo('doctor', 'vscode')).toContain('The extension is out of date');
    expect(await dirigo('setup', '--yes', 'vscode')).toContain('Cursor: updated');

    expect(await dirigo('remove', 'vscode')).toContain('Cursor: removed');
    expect([readFileSync(`${editor}.list`, 'utf8'), existsSync(given)]).toEqual(['', false]);
  }));

test('a newer extension is left alone, and an install that did nothing is a failure', () =>
  withSandbox(async (sandbox) => {
    const { editor, given, dirigo } = withEditor(
      sandbox,
      'Extensions installed on SSH: box:\r\nDirigo.dirigo@99.0.0\r\n',
    );
    expect(await dirigo('setup', '--yes', 'vscode')).toContain('Cursor: up to date');

    sandbox.write(`${editor}.list`, '');
    sandbox.write(`${editor}.refuses`, '');
    expect(await dirigo('setup', '--yes', 'vscode')).toContain('did not install the extension');
    expect(existsSync(given)).toBe(false);
  }));
