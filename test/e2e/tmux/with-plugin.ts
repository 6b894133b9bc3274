import { join } from 'node:path';
import { DIRIGO } from '../../harness/paths.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { startAgent } from './agent.ts';
import { copyPlugin, lineFor, startServer } from './server.ts';

/** Gives `use` a tmux server that has loaded `conf` and then the plugin, and one attached terminal, `tab`. */
export const withPlugin = (use, { conf = [], folder = undefined, terminal = {} } = {}) =>
  withSandbox(async (sandbox) => {
    const entry = copyPlugin(sandbox, folder);
    const server = await startServer(sandbox, [...conf, lineFor(entry)]);
    const { tmux } = server;
    /** Sets the documented options directly, as a user's script may. */
    const put = (pane, state, since = 1) =>
      tmux('set', '-pt', pane, '@dirigo_state', state, ';', 'set', '-pt', pane, '@dirigo_since', `${since}`);
    const agent = (pane) => startAgent(sandbox, server, pane);
    const send = (pane, state, source, ...args) =>
      sandbox.exec(['node', DIRIGO, 'send', state, '--source', source, ...args], {
        env: { ...sandbox.env, TMUX: `${join(sandbox.root, 'tmux')},0,0`, TMUX_PANE: pane },
      });
    await use({ ...server, sandbox, entry, put, agent, send, tab: await server.attach(terminal) });
  });

/** What a terminal sends to tmux when it gains and loses the focus. */
export const FOCUS = { in: '\x1b[I', out: '\x1b[O' };

/** A name that would be a format, a style, a shell command or the end of a sequence if it were not kept as text. */
export const AWKWARD = `#[bold]#{pid};$(id)'"設`;
