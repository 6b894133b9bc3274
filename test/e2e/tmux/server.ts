import { execFileSync } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../harness/paths.ts';
import type { Sandbox } from '../../harness/sandbox.ts';
import { quote } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';

/** `DIRIGO_TEST_TMUX` names another build to test. */
const TMUX = () => process.env.DIRIGO_TEST_TMUX ?? execFileSync('sh', ['-c', 'command -v tmux']).toString().trim();

/** Homebrew's tmux is not on a sandbox's PATH. */
export const addTmux = ({ bin }: Sandbox) => symlinkSync(TMUX(), join(bin, 'tmux'));

/** The default status line, drawn to its end. */
export const NO_MARK = /^\[main\][^●◆✓✗■]*-\d\d$/;

/** The line for tmux.conf. Its path is read by tmux's parser, then as a format, then by sh. */
export const lineFor = (path: string) =>
  `run-shell "${quote(path)
    .replaceAll('#', '##')
    .replace(/[\\"$]/g, '\\$&')}"`;

/** Copies the plugin into the sandbox, and returns the path of `dirigo.tmux`. */
export function copyPlugin({ home }: Sandbox, folder = 'plugin') {
  for (const part of ['dirigo.tmux', 'integrations', 'bin', 'package.json']) {
    cpSync(join(ROOT, part), join(home, folder, part), { recursive: true });
  }
  return join(home, folder, 'dirigo.tmux');
}

/** The plugin's helper. A child that it is starting has the same command line until it execs. */
export function helpersOf(sandbox: Sandbox) {
  const all = sandbox.processes().filter(({ command }) => command.includes('tmux-helper.mjs'));
  return all.filter(({ parent }) => !all.some(({ pid }) => pid === parent));
}

/** The body of each OSC 9, 99 and 777 that a terminal has received, other than Dirigo's packets. */
export function bannersOf({ chunks }) {
  const sequences = chunks
    .map(({ data }) => data)
    .join('')
    .split('\x1b]');
  return sequences
    .filter((text) => /^(9|99|777);(?!notify;dirigo\.activity|4;)/.test(text))
    .map((text) => text.split(/\p{Cc}/u)[0]);
}

/** A tmux server of the sandbox's own, with this tmux.conf and one session, `main`. */
export async function startServer(sandbox: Sandbox, conf: string[], env = {}) {
  addTmux(sandbox);
  const file = join(sandbox.home, '.tmux.conf');
  sandbox.write(file, `${conf.join('\n')}\n`);
  sandbox.write(join(sandbox.home, '.bash_profile'), `PATH=${quote(sandbox.env.PATH)} PS1='$ '\n`);
  const command = ['tmux', '-S', join(sandbox.root, 'tmux')];
  const tmux = async (...args: string[]) => (await sandbox.exec([...command, ...args])).stdout.replace(/\n$/, '');
  await sandbox.exec([...command, '-f', file, 'new-session', '-d', '-s', 'main'], { env: { ...sandbox.env, ...env } });

  return {
    tmux,
    file,
    format: (target: string, format: string) => tmux('display-message', '-p', '-t', target, format),
    /** Each of these returns the id of the new pane. */
    window: (...args: string[]) => tmux('new-window', '-dPF', '#{pane_id}', ...args),
    split: (target: string) => tmux('split-window', '-dPF', '#{pane_id}', '-t', target),
    session: (name: string, ...args: string[]) => tmux('new-session', '-dPF', '#{pane_id}', '-s', name, ...args),
    /** Attaches a real client, in a tab of its own. `name` is the terminal's answer when tmux asks for its version. */
    async attach({ session = 'main', name = '', ...options } = {}) {
      const tab = sandbox.openTab({ rows: 12, ...options });
      tab.terminal.parser.registerCsiHandler({ prefix: '>', final: 'q' }, () => {
        if (name) tab.press(`\x1bP>|${name}\x1b\\`);
        return Boolean(name);
      });
      const detached = tab.run([...command, 'attach', '-t', session]);
      await tab.sees(`[${session}]`);
      await until(async () => !(await tmux('show-messages', '-J')).includes('actions.sh clients'), 'the hook is done');
      const status = () => tab.screen().split('\n').at(-1);
      const shows = (pattern: RegExp) =>
        until(
          () => pattern.test(status()),
          () => `${pattern} in "${status()}"`,
        );
      return { ...tab, detached, status, shows };
    },
  };
}

export type Server = Awaited<ReturnType<typeof startServer>>;
