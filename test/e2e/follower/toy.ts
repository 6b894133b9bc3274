import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, cpSync, existsSync, mkdirSync, openSync, readdirSync, writeSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect } from 'vitest';
import { FOLLOWER_SCRIPTS } from '../../../packages/follower/scripts.ts';
import { processes } from '../../../packages/reporter/src/node/processes.ts';
import { followersOf } from '../../harness/helpers.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { useShell } from '../../harness/shells.ts';
import { until } from '../../harness/until.ts';

const near = (path) => fileURLToPath(new URL(path, import.meta.url));
const bundle = await build({
  entryPoints: [near('toy-follower.ts')],
  bundle: true,
  platform: 'node',
  format: 'esm',
  write: false,
});

/** Whether a terminal refuses a NUL, which it would otherwise ignore. */
function isStopped(tty) {
  const fd = openSync(tty, constants.O_WRONLY | constants.O_NOCTTY | constants.O_NONBLOCK);
  try {
    writeSync(fd, '\0');
    return false;
  } catch {
    return true;
  } finally {
    closeSync(fd);
  }
}

function toyOf(sandbox, shell) {
  const sh = shell ? useShell(shell, sandbox.bin) : '/bin/sh';
  function install(name) {
    const plugin = join(sandbox.home, name);
    sandbox.write(join(plugin, 'follower.mjs'), bundle.outputFiles[0].text);
    for (const name of Object.keys(FOLLOWER_SCRIPTS))
      cpSync(near(`../../../packages/follower/src/${name}`), join(plugin, name));
    return plugin;
  }
  const installed = install('plugin');
  const folder = join(sandbox.home, '.local/state', `dirigo-toy-${processes.space()}`);
  mkdirSync(dirname(folder), { recursive: true });

  /** Runs the hook, which whatever happens must exit 0 and print nothing. */
  async function hook(pid, payload, { plugin = installed, env = {}, wrap = [] } = {}) {
    const [program, ...args] = [...wrap, sh, join(plugin, 'forward.sh'), 'toy', `${pid}`];
    const child = spawn(program, args, {
      env: { ...sandbox.env, ...env },
      cwd: sandbox.project,
    });
    child.stdin.end(typeof payload === 'string' ? payload : JSON.stringify(payload));
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    expect({ code, stdout, stderr }).toEqual({ code: 0, stdout: '', stderr: '' });
  }

  /** A tab with a process that stands for a TUI. */
  async function agent(env = {}, ...args) {
    const tab = sandbox.openTab({ env });
    // `ps` shows no variables for this one, as on macOS for the system's own programs.
    const node = args.includes('hidden') ? ['env', '-i', process.execPath] : ['node'];
    tab.run([...node, '-e', 'console.log("pid %s.", process.pid); setTimeout(() => {}, 600_000)', ...args]);
    await tab.sees(/pid \d+\./);
    const pid = Number(/pid (\d+)/.exec(tab.screen())[1]);
    const shows = (...states) =>
      until(
        () => `${tab.states()}` === `${states}`,
        () => `${states}, but ${tab.states()}`,
      );
    return {
      tab,
      pid,
      shows,
      saved: () => until(() => existsSync(join(folder, `tab.${pid}`)), 'the tab was saved'),
      stopped: () => until(() => isStopped(processes.get(pid).tty), 'the terminal stopped reading'),
      send: (payload, options) => hook(pid, payload, options),
      kill: () => process.kill(pid, 'SIGKILL'),
    };
  }

  /** A dying process loses its command line a moment before hooks stop taking it for a follower, so this goes by pid. */
  function died() {
    const pids = readdirSync(folder).flatMap((name) => /^follower\.(\d+)$/.exec(name)?.[1] ?? []);
    return until(() => pids.every((pid) => !processes.get(Number(pid))), 'the follower died');
  }

  return {
    sandbox,
    install,
    hook,
    agent,
    folder,
    died,
    followers: () => followersOf(sandbox),
  };
}

export const withToy = (use, { shell, ...options } = {}) =>
  withSandbox((sandbox) => use(toyOf(sandbox, shell)), options);
