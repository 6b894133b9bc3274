import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect } from 'vitest';
import { processes } from '../../../packages/reporter/src/node/processes.ts';
import { followersOf } from '../../harness/helpers.ts';
import { HOST } from '../../harness/paths.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { until } from '../../harness/until.ts';

const near = (path) => fileURLToPath(new URL(path, import.meta.url));
const bundle = await build({
  entryPoints: [near('toy-follower.ts')],
  bundle: true,
  platform: 'node',
  format: 'esm',
  write: false,
});

function toyOf(sandbox) {
  function install(name) {
    const plugin = join(sandbox.home, name);
    sandbox.write(join(plugin, 'follower.mjs'), bundle.outputFiles[0].text);
    for (const name of ['forward.sh', 'state-folder.sh'])
      cpSync(near(`../../../packages/follower/src/${name}`), join(plugin, name));
    return plugin;
  }
  const installed = install('plugin');
  mkdirSync(join(sandbox.home, '.cache'));
  const folder = join(sandbox.home, '.cache', `dirigo-toy-${HOST}`);

  /** Runs the hook, which whatever happens must exit 0 and print nothing. */
  async function hook(pid, payload, { plugin = installed, env = {}, ...options } = {}) {
    const child = spawn('/bin/sh', [join(plugin, 'forward.sh'), 'toy', `${pid}`], {
      env: { ...sandbox.env, ...env },
      ...options,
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
        10_000,
      );
    return {
      tab,
      pid,
      shows,
      saved: () => until(() => existsSync(join(folder, `tab.${pid}`)), 'the tab was saved'),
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

export const withToy = (use, options = {}) => withSandbox((sandbox) => use(toyOf(sandbox)), options);
