// What a new user does: `dirigo setup`, the tmux line that it prints, then one window for each of four CLIs.
import { driverOf } from '../../harness/drivers/index.ts';
import { DIRIGO } from '../../harness/paths.ts';
import type { Sandbox } from '../../harness/sandbox.ts';
import { quote } from '../../harness/tab.ts';
import { startServer } from './server.ts';

const DRIVERS = ['claude', 'codex', 'opencode', 'grok'].map((name) => driverOf(name));

export async function startAllAgents(sandbox: Sandbox) {
  for (const cli of DRIVERS) sandbox.add(cli);
  const { stdout } = await sandbox.exec(['node', DIRIGO, 'setup', '--yes']);
  const server = await startServer(sandbox, [/run-shell .*/.exec(stdout)[0]]);
  const tab = await server.attach({ rows: 36, env: { LC_DIRIGO_ACTIVITY: undefined } });

  /** Gives the driver of the CLI that is then on the screen. */
  async function goTo(name: string) {
    await server.tmux('select-window', '-t', `main:${name}`);
    await tab.shows(new RegExp(`${name}\\*`));
    return DRIVERS.find((cli) => cli.name === name);
  }

  for (const cli of DRIVERS) {
    await server.window('-n', cli.name, '-c', sandbox.project);
    await goTo(cli.name);
    tab.press(`clear; ${cli.command.map(quote).join(' ')}\r`);
    await cli.ready(tab);
  }
  return { ...server, tab, goTo };
}
