import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { CLIS } from '../../packages/cli/src/clis.ts';
import { binOf } from './install-cli.ts';
import { startModel } from './mock/model.ts';
import { PROXY_ENV } from './offline.ts';
import { ROOT, temporaryFolder } from './paths.ts';
import { processesOf } from './processes.ts';
import { openTab, type Tab } from './tab.ts';
import { until } from './until.ts';

/** A tool that works until the test lets it end. */
const WORK = '#!/bin/sh\n: > "$0.started"\nwhile [ -e "$0" ] && [ ! -e "$0.done" ]; do sleep 0.05; done\n';
const MARKETPLACE = ['marketplace', ...CLIS.flatMap(({ marketplaceFolder }) => marketplaceFolder ?? [])];

/** A throwaway user: a home, a project, a copy of the marketplace and a mock model. `name` goes into all its paths. */
export async function createSandbox({ name = 'user', env: extraEnv = {} } = {}) {
  const root = temporaryFolder();
  const [home, project, tmp, repo, bin] = ['home', 'project', 'tmp', 'repo', 'bin'].map((part) =>
    join(root, name, part),
  );
  for (const folder of [home, project, tmp, bin]) mkdirSync(folder, { recursive: true });
  for (const part of MARKETPLACE) cpSync(join(ROOT, part), join(repo, part), { recursive: true });
  // Node alone: the folder that it came from may hold the developer's own agents.
  symlinkSync(process.execPath, join(bin, 'node'));
  const model = await startModel();
  const tabs: Tab[] = [];
  const env: Record<string, string> = {
    ...PROXY_ENV,
    HOME: home,
    USER: userInfo().username,
    SHELL: '/bin/bash',
    TMPDIR: tmp,
    // Without this, a `tmux` outside a pane would reach the developer's own server.
    TMUX_TMPDIR: root,
    PATH: `${bin}:/usr/bin:/bin`,
    TERM: 'xterm-256color',
    LANG: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
    LC_DIRIGO_ACTIVITY: '2',
    DIRIGO_LOG: join(root, 'dirigo.log'),
    DIRIGO_TEST_SANDBOX: root,
    ...extraEnv,
  };

  const sandbox = {
    root,
    home,
    project,
    tmp,
    repo,
    bin,
    model,
    env,

    /** Writes a file, as JSON unless it is text. */
    write(path: string, content, mode = 0o644) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content, null, 2), { mode });
    },
    /** Runs a command with no terminal. Rejects when it fails. */
    exec([program, ...args]: string[], options = {}) {
      const running = promisify(execFile)(program, args, { cwd: project, env, timeout: 90_000, ...options });
      running.child.stdin.end();
      return running;
    },
    /** Puts a CLI on the PATH, and points it at the mock model. */
    add(driver, options = {}) {
      env.PATH = `${binOf(driver)}:${env.PATH}`;
      Object.assign(env, driver.configure(sandbox, options));
    },
    /** Installs the plugin with the README's commands. */
    async install(driver, from = repo) {
      for (const command of driver.installCommands(sandbox, from)) await sandbox.exec(command);
    },
    /** A variable set to `undefined` is left out. */
    openTab({ env: overrides = {}, ...options } = {}) {
      const merged = Object.entries({ ...env, ...overrides }).filter(([, value]) => value !== undefined);
      tabs.push(openTab({ cwd: project, ...options, env: Object.fromEntries(merged) }));
      return tabs.at(-1);
    },
    /** A command for a tool call, which lasts until `finish()`. */
    work(label = 'build') {
      const path = join(project, `${label}.sh`);
      for (const suffix of ['started', 'done']) rmSync(`${path}.${suffix}`, { force: true });
      sandbox.write(path, WORK, 0o755);
      return {
        command: `./${label}.sh`,
        started: () => until(() => existsSync(`${path}.started`), `${label}.sh started`),
        finish: () => writeFileSync(`${path}.done`, ''),
      };
    },
    log: () => (existsSync(env.DIRIGO_LOG) ? readFileSync(env.DIRIGO_LOG, 'utf8') : ''),
    /** All that was started in this sandbox and still runs, daemons included. */
    processes() {
      const shells = tabs.map((tab) => tab.pty.pid);
      return processesOf(root, shells);
    },

    async close() {
      // A watchdog may just have started a follower, which one listing can miss while it starts.
      let emptyListings = 0;
      await until(() => {
        const left = sandbox.processes();
        for (const { pid } of left) {
          try {
            process.kill(pid, 'SIGKILL');
          } catch {
            // It ended with its parent.
          }
        }
        emptyListings = left.length === 0 ? emptyListings + 1 : 0;
        return emptyListings === 2;
      }, "the sandbox's processes ended");
      for (const tab of tabs) tab.close();
      model.close();
      rmSync(root, { recursive: true, force: true, maxRetries: 5 });
    },
  };
  return sandbox;
}

export type Sandbox = Awaited<ReturnType<typeof createSandbox>>;

/** Gives `use` a sandbox, and removes it afterwards. A failure shows Dirigo's log. */
export async function withSandbox(use: (sandbox: Sandbox) => unknown, options = {}) {
  const sandbox = await createSandbox(options);
  try {
    return await use(sandbox);
  } catch (error) {
    const log = sandbox.log().split('\n').slice(-60);
    error.message += `\n\nThe end of DIRIGO_LOG:\n${log.map((line) => line.slice(11, 260)).join('\n')}`;
    throw error;
  } finally {
    await sandbox.close();
  }
}
