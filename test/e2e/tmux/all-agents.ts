// What a new user does: `dirigo setup`, the tmux line that it prints, then one window for each CLI.
import { DRIVERS } from '../../harness/drivers/index.ts';
import { DIRIGO } from '../../harness/paths.ts';
import type { Sandbox } from '../../harness/sandbox.ts';
import { quote } from '../../harness/tab.ts';
import { startServer } from './server.ts';

export async function startAllAgents(sandbox: Sandbox, { theme = [], beforeReady = (_cli, _tab) => {}, ...size } = {}) {
  for (const cli of DRIVERS) sandbox.add(cli);
  const { stdout } = await sandbox.exec(['node', DIRIGO, 'setup', '--yes']);
  const server = await startServer(sandbox, [...theme, /run-shell .*/.exec(stdout)[0]]);
  const tab = await server.attach({ rows: 36, env: { LC_DIRIGO_ACTIVITY: undefined }, ...size });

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
    await beforeReady(cli, tab);
    await cli.ready(tab);
  }
  return { ...server, tab, goTo };
}
