import { processes } from '@dirigo/reporter/node';
import { ask } from '../program.ts';
import type { Tab, Terminal } from './terminal.ts';

/** The `screen` that shows this session. A server that is setgid hides its files, so its parent and name count too. */
function clientOf({ env, holder }: Tab): number | undefined {
  const clients = processes.list().filter(({ argv: [program = ''], tty }) => tty && /(^|\/)screen$/.test(program));
  const server = holder && processes.get(holder.pid);
  // The server opens the terminal of each client.
  const open = (server && processes.openFiles([server.pid]).get(server.pid)) ?? [];
  const names = [env.STY, ...(env.STY?.split(/\.(.*)/) ?? [])];
  return (
    clients.find(({ pid, tty }) => open.includes(`${tty}`) || pid === server?.parent) ??
    clients.find(({ argv }) => argv.some((word) => names.includes(word)))
  )?.pid;
}

export const screen: Terminal = {
  placeOf: ({ env }) => env.STY && env.WINDOW && `screen ${env.STY.replace(/^\d+\.(?!pts|tty)/, '')}:${env.WINDOW}`,
  async focus(tab) {
    const { PATH, SCREENDIR, STY = '', WINDOW = '' } = tab.env;
    if ((await ask('screen', ['-S', STY, '-X', 'select', WINDOW], { PATH, SCREENDIR })) === undefined) return undefined;
    if (process.env.STY === STY && process.stdin.isTTY) return 'tab';
    const client = clientOf(tab);
    return client ? { client } : undefined;
  },
  advice: 'If no terminal shows that session, run "screen -r".',
};
