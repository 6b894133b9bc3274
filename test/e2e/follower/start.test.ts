// Which Node starts the follower, and what becomes of a message that none takes.
import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isLinux } from '../../harness/needs.ts';
import { pathOf, SHELLS } from '../../harness/shells.ts';
import { until } from '../../harness/until.ts';
import { withToy } from './toy.ts';

const [running, waiting] = ['running', 'waiting'].map((state) => ({ state }));
const NODE = `'${process.execPath}'`;
const AS_NODE_18 = `--import 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"18.20.0"})'`;

/** Gives the options for a hook that finds this script as the program `name`. */
function withShim(sandbox, name, script) {
  const shims = join(sandbox.home, 'shims');
  sandbox.write(join(shims, name), `#!/bin/sh\n${script}\n`, 0o755);
  return { env: { PATH: `${shims}:${sandbox.env.PATH}` } };
}

function remember(sandbox, node) {
  const link = join(sandbox.home, '.local/share/dirigo/node');
  mkdirSync(dirname(link), { recursive: true });
  symlinkSync(node, link);
}

const payloadsIn = (folder) => readdirSync(folder).filter((name) => /\.(body|env)$/.test(name));

describe.each(SHELLS)('in %s', (shell) => {
  const toyTest = (name, use) => test(name, () => withToy(use, { shell }));

  toyTest('the remembered Node comes before the one on the PATH', async ({ agent, sandbox }) => {
    remember(sandbox, process.execPath);
    const { send, shows } = await agent();
    await send(running, withShim(sandbox, 'node', ': >"$HOME/asked"; exit 1'));
    await shows('running');
    expect(existsSync(join(sandbox.home, 'asked'))).toBe(false);
  });

  toyTest("a `node` that works only in the project's folder starts the follower", async ({ agent, sandbox }) => {
    sandbox.write(join(sandbox.project, '.tool-versions'), '');
    const { send, shows } = await agent();
    await send(running, withShim(sandbox, 'node', `[ -e .tool-versions ] && exec ${NODE} "$@"`));
    await shows('running');
  });
});

test.each([
  ['is gone', () => '/nowhere/node'],
  ['no longer runs', () => pathOf('/usr/bin/false')],
])("when the remembered Node %s, the PATH's is used", (_, node) =>
  withToy(async ({ agent, sandbox }) => {
    remember(sandbox, node());
    const { send, shows } = await agent();
    await send(running);
    await shows('running');
  }),
);

test.each([
  ['fails', 'exit 1'],
  ['is too old', `exec ${NODE} ${AS_NODE_18} "$@"`],
])('when the only `node` %s, the payload is deleted and the log says why', (_, script) =>
  withToy(async ({ agent, sandbox, folder }) => {
    const { send, tab } = await agent();
    await send(running, withShim(sandbox, 'node', script));
    await until(() => sandbox.log().includes('no Node 20 or later could be started'), 'the event was dropped');
    expect([payloadsIn(folder), tab.packets]).toEqual([[], []]);
  }),
);

test('a `node` that is a wrapper script without `exec` is not taken for an older follower', () =>
  withToy(async ({ agent, sandbox, folder, followers }) => {
    const options = withShim(sandbox, 'node', `${NODE} "$@"\n: >"$HOME/survived"`);
    const { send, shows, kill } = await agent();
    await send(running, options);
    await shows('running');
    await send(waiting, options);
    await shows('running', 'waiting');
    expect(readdirSync(folder).filter((name) => name.startsWith('follower.'))).toHaveLength(1);
    // A follower that waits for its own wrapper to leave ends by killing it.
    kill();
    await until(() => followers().length === 0, 'the follower left');
    expect(existsSync(join(sandbox.home, 'survived'))).toBe(true);
  }));

describe('with a `sleep` that only counts,', () => {
  const countSleeps = (sandbox) => withShim(sandbox, 'sleep', 'echo "$1" >>"$HOME/slept"');
  const slept = ({ home }) =>
    readFileSync(join(home, 'slept'), 'utf8')
      .split('\n')
      .reduce((sum, seconds) => sum + Number(seconds), 0);

  test('a payload that a stuck follower leaves is deleted within a minute, and that follower then clears the tab', () =>
    withToy(async ({ agent, sandbox, folder, followers }) => {
      const { send, shows } = await agent();
      await send(running);
      await shows('running');
      const [{ pid }] = followers();
      process.kill(pid, 'SIGSTOP');
      // The hook has written its message before the first pause ends.
      const options = withShim(
        sandbox,
        'sleep',
        `until [ -e "$HOME/sent" ]; do ${pathOf('sleep')} 0.02; done; echo "$1" >>"$HOME/slept"`,
      );
      await send(waiting, options);
      sandbox.write(join(sandbox.home, 'sent'), '');
      await until(() => sandbox.log().includes('no follower took it'), 'the event was dropped');
      expect(payloadsIn(folder)).toEqual([]);
      expect(slept(sandbox)).toBeLessThan(60);
      process.kill(pid, 'SIGCONT');
      await shows('running', 'cleared');
    }));

  test('the payload of a hook that never ends is deleted, and no tab is cleared for it', () =>
    withToy(async ({ agent, sandbox, folder, install }) => {
      const { send, shows, pid } = await agent();
      await send(running);
      await shows('running');
      const env = { ...sandbox.env, ...countSleeps(sandbox).env };
      spawn('/bin/sh', [join(install('other'), 'forward.sh'), 'toy', `${pid}`], { env }).stdin.write('{"prompt":');
      await until(() => sandbox.log().includes('no follower took it'), 'the event was dropped');
      expect(payloadsIn(folder)).toEqual([]);
      await send(waiting);
      await shows('running', 'waiting');
    }));
});

test('a message that looks old, as when the clock is set forward, is delivered', () =>
  withToy(async ({ agent, folder, followers }) => {
    const { send, shows } = await agent();
    await send(running);
    await shows('running');
    const [{ pid }] = followers();
    process.kill(pid, 'SIGSTOP');
    await send(waiting);
    for (const name of payloadsIn(folder)) utimesSync(join(folder, name), 1, 1);
    process.kill(pid, 'SIGCONT');
    await shows('running', 'waiting');
  }));

test('a new follower deletes the payloads that a shutdown left, and the folder of a boot long ago', () =>
  withToy(async ({ agent, sandbox, folder }) => {
    const { send, shows, pid } = await agent();
    const [lastBoot, longAgo] = ['0123abcd-1', '0123abcd-2'].map((space) =>
      join(dirname(folder), `dirigo-toy-${space}`),
    );
    const yesterday = new Date(Date.now() - 86_400_000);
    for (const each of [folder, lastBoot, longAgo]) {
      sandbox.write(join(each, '7.body'), waiting);
      sandbox.write(join(each, '7.head'), `\0${pid}\0end\0`);
      for (const name of ['7.body', '7.head', '.']) utimesSync(join(each, name), yesterday, yesterday);
    }
    utimesSync(longAgo, 1, 1);
    await send(running);
    await shows('running');
    expect([payloadsIn(folder), readdirSync(lastBoot), existsSync(longAgo)]).toEqual([[], [], false]);
    expect(sandbox.log()).toContain('7.body was left over');
  }));

test.runIf(isLinux())("a follower that can look up no process, as in a sandbox, leaves the real one's lock", () =>
  withToy(async ({ agent, sandbox, folder, install, followers }) => {
    const { send, shows } = await agent();
    await send(running);
    await shows('running');
    const before = [followers(), readdirSync(folder).filter((name) => name.startsWith('follower.'))];
    const refuse = `import child from 'node:child_process'; import { syncBuiltinESMExports } from 'node:module';
      child.spawnSync = () => ({ error: new Error('EPERM') }); syncBuiltinESMExports();`;
    const follower = [`--import=data:text/javascript,${refuse}`, join(install('other'), 'follower.mjs'), folder];
    await sandbox.exec(['node', ...follower], { env: { ...sandbox.env, DIRIGO_TEST_PS: '1' } });
    expect(sandbox.log()).toContain('no process can be looked up');
    expect([followers(), readdirSync(folder).filter((name) => name.startsWith('follower.'))]).toEqual(before);
  }),
);
