// The real editor: code-server on loopback, in headless Chromium. `.ci/install` fetches both.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { needs, unless } from '../../harness/needs.ts';
import { CACHE } from '../../harness/paths.ts';
import type { Sandbox } from '../../harness/sandbox.ts';
import { quote } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';
import { KEYBINDINGS, openWindow } from './window.ts';

const PREFIX = join(CACHE, 'tools/code-server');
/** It needs the newer Node that came with it. */
const CODE_SERVER = [join(PREFIX, 'bin/node'), join(PREFIX, 'share/code-server/out/node/entry.js')];

export const hasEditor = () => needs('chromium') && unless('code-server is not installed', existsSync(CODE_SERVER[1]));

/** None of these concerns marks. Without a GPU the terminal's text is in the page, where a test can read it. */
const SETTINGS = {
  'terminal.integrated.gpuAcceleration': 'off',
  'terminal.integrated.localEchoEnabled': 'off',
  'terminal.integrated.initialHint': false,
  'terminal.integrated.stickyScroll.enabled': false,
  'terminal.integrated.commandsToSkipShell': KEYBINDINGS.map(({ command }) => command),
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'git.enabled': false,
  'remote.autoForwardPorts': false,
  'extensions.autoCheckUpdates': false,
};

export const setSettings = (sandbox: Sandbox, settings = {}) =>
  sandbox.write(join(sandbox.home, '.local/share/code-server/User/settings.json'), { ...SETTINGS, ...settings });

/** Puts `code-server` on the sandbox's PATH. Only the extension may ask for the packet there. */
export function addEditor(sandbox: Sandbox) {
  sandbox.write(join(sandbox.bin, 'code-server'), `#!/bin/sh\nexec ${CODE_SERVER.map(quote).join(' ')} "$@"\n`, 0o755);
  delete sandbox.env.LC_DIRIGO_ACTIVITY;
  setSettings(sandbox);
  sandbox.write(join(sandbox.home, '.local/share/code-server/User/keybindings.json'), KEYBINDINGS);
}

/** Only an extension can open a terminal that has no tab. This one has a command that runs `program` in one. */
export function addHidingExtension({ home, write }: Sandbox, program: string) {
  const folder = join(home, '.local/share/code-server/extensions/test.hiding-1.0.0');
  write(join(folder, 'package.json'), {
    publisher: 'test',
    name: 'hiding',
    version: '1.0.0',
    engines: { vscode: '^1.93.0' },
    main: 'main.js',
    contributes: { commands: [{ command: 'hiding.open', title: 'Open a Hidden Terminal' }] },
  });
  const open = `() => window.createTerminal({ shellPath: ${JSON.stringify(program)}, hideFromUser: true })`;
  write(
    join(folder, 'main.js'),
    `const { commands, window } = require('vscode');\nexports.activate = () => commands.registerCommand('hiding.open', ${open});`,
  );
}

/** The sandbox ends the server. `close` ends the browser. */
export async function startEditor(sandbox: Sandbox, { viewport = { width: 1280, height: 800 }, scale = 1 } = {}) {
  sandbox.write(join(sandbox.home, '.bashrc'), "PS1='$$> '\n");
  const options = ['telemetry', 'update-check', 'workspace-trust', 'proxy'].map((name) => `--disable-${name}`);
  const server = spawn('code-server', ['--auth', 'none', '--bind-addr', '127.0.0.1:0', ...options], {
    // Otherwise it asks a login shell for its variables, and Debian's resets the PATH.
    env: { ...sandbox.env, VSCODE_CLI: '1' },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  await once(server, 'spawn');
  let printed = '';
  server.stdout.on('data', (text) => {
    printed += text;
  });
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath, args: ['--disable-lcd-text'] });
  const context = await browser.newContext({ viewport, deviceScaleFactor: scale });
  context.setDefaultTimeout(45_000);
  const [url] = await until(
    () => /http:\/\/127\.0\.0\.1:\d+/.exec(printed),
    () => `the editor listened:\n${printed}`,
    60_000,
  );
  return {
    open: async (folder = sandbox.project) =>
      openWindow(await context.newPage(), `${url}/?folder=${encodeURIComponent(folder)}`),
    close: () => browser.close(),
  };
}
