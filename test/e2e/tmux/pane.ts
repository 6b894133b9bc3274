import { join } from 'node:path';
import { expect } from 'vitest';
import type { Sandbox } from '../../harness/sandbox.ts';
import type { Session } from '../../harness/session.ts';
import { sleep, until } from '../../harness/until.ts';
import { copyPlugin, lineFor, startServer } from './server.ts';

/** Starts tmux with the plugin, and a shell whose prompt counts its commands. */
export async function startReadingServer(sandbox: Sandbox, conf: string[] = [], folder?: string) {
  const entry = copyPlugin(sandbox, folder);
  const settings = ['set -s escape-time 0', 'set -g default-shell /bin/sh', ...conf, lineFor(entry)];
  const env = { LC_DIRIGO_ACTIVITY: undefined, ENV: join(sandbox.home, '.shrc') };
  sandbox.write(env.ENV, `PATH='${sandbox.env.PATH}' PS1='[run $RUN, exit $?] '\n`);
  return { ...(await startServer(sandbox, settings, env)), entry };
}

/** A tab that is attached to such a server, at the prompt of its one pane. The tab gets the packets of every pane. */
export async function openPane(sandbox: Sandbox, conf: string[] = []) {
  const server = await startReadingServer(sandbox, conf);
  const tab = await server.attach({ rows: 40 });
  await tab.sees('exit 0]');
  // `tab.run` resets the terminal, which tmux would not know of.
  tab.terminal.reset = () => {};
  return { ...server, tab };
}

/** Starts the CLI where its own OSC 7501 is read, and forgets the marks of a dialog that it opened with. */
export async function startIn(session: Session, options = {}) {
  const { tab } = session;
  await session.start([], options);
  await sleep(300);
  await until(() => tab.states().at(-1) !== 'waiting', 'the mark of the first dialog went');
  expect(['', 'waiting,cleared']).toContain(`${tab.states()}`);
  tab.packets.length = 0;
}
