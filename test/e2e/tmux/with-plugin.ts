import { join } from 'node:path';
import { createReporter } from '@dirigo/reporter';
import { clock, recordsOf, tmuxOf } from '@dirigo/reporter/node';
import { DIRIGO } from '../../harness/paths.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { useShell } from '../../harness/shells.ts';
import { startAgent } from './agent.ts';
import { copyPlugin, lineFor, startServer } from './server.ts';

/** Gives `use` a tmux server that has loaded `conf` and then the plugin, and one attached terminal, `tab`. */
export const withPlugin = (use, { conf = [], folder = undefined, terminal = {}, shell = undefined } = {}) =>
  withSandbox(async (sandbox) => {
    if (shell) useShell(shell, sandbox.bin);
    const entry = copyPlugin(sandbox, folder);
    const server = await startServer(sandbox, [...conf, lineFor(entry)]);
    const inPane = (pane) => ({ ...sandbox.env, TMUX: `${join(sandbox.root, 'tmux')},0,0`, TMUX_PANE: pane });
    /** Reports as `dirigo send` does, without the time that Node takes to start. `ago` is in seconds. */
    async function put(pane, state, { source = 'script', ago = 0 } = {}) {
      const env = inPane(pane);
      const record = { key: pane, shared: true, pane, owner: process.pid, cwd: sandbox.home };
      const host = {
        clock: { ...clock, now: () => Date.now() - ago * 1000 },
        log() {},
        write() {},
        tmux: tmuxOf({ env }, () => {}),
        records: recordsOf(env),
      };
      const reporter = createReporter({ source, env, record }, host, {
        shown: state ? undefined : { state: 'running' },
      });
      reporter.report(state && { state });
      await reporter.close({ keep: 'all' });
    }
    const agent = (pane) => startAgent(sandbox, server, pane);
    const dirigo = async (...args) => (await sandbox.exec(['node', DIRIGO, ...args], { env: inPane('%0') })).stdout;
    const send = (pane, state, source, ...args) =>
      sandbox.exec(['node', DIRIGO, 'send', state, '--source', source, ...args], { env: inPane(pane) });
    await use({ ...server, sandbox, entry, put, agent, send, dirigo, tab: await server.attach(terminal) });
  });

/** What a terminal sends to tmux when it gains and loses the focus. */
export const FOCUS = { in: '\x1b[I', out: '\x1b[O' };

/** A name that would be a format, a style, a shell command or the end of a sequence if it were not kept as text. */
export const AWKWARD = `#[bold]#{pid};$(id)'"設`;

/** For `expect.poll`. No test judges how long a change takes. */
export const PATIENT = { timeout: 30_000 };
