import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MAX_PAYLOAD_BYTES } from '../../../packages/follower/src/inbox.ts';
import { processes } from '../../../packages/reporter/src/node/processes.ts';
import { pathOf, SHELLS } from '../../harness/shells.ts';
import { sleep, until } from '../../harness/until.ts';
import { withToy } from './toy.ts';

const [running, waiting, completed] = ['running', 'waiting', 'completed'].map((state) => ({ state }));

// Debian, and what stands for macOS.
describe.each([
  ['dash and the native look-ups', { shell: 'dash' }],
  ['bash and the ps look-ups', { shell: 'bash', env: { DIRIGO_TEST_PS: '1' } }],
])('with %s', (_, options) => {
  if (!SHELLS.includes(options.shell)) return void test.skip('every test');

  test('one follower marks each tab by that tab’s own variables, and leaves nothing after the last', () =>
    withToy(
      async ({ agent, followers, folder }) => {
        const [a, b, silent] = [await agent(), await agent(), await agent({ LC_DIRIGO_ACTIVITY: undefined })];
        await silent.send(running, { env: { LC_DIRIGO_ACTIVITY: '2' } });
        await a.send(running, { env: { LC_DIRIGO_ACTIVITY: '' } });
        await b.send(waiting);
        await a.send(completed);
        await a.shows('running', 'completed');
        await b.shows('waiting');
        expect(followers()).toHaveLength(1);
        expect(statSync(folder).mode & 0o777).toBe(0o700);

        for (const each of [a, b, silent]) each.kill();
        await a.shows('running', 'completed', 'cleared');
        await b.shows('waiting', 'cleared');
        await until(() => followers().length === 0, 'the follower left');
        expect(silent.tab.packets).toEqual([]);
        expect(readdirSync(folder)).toEqual([]);
      },
      { ...options, name: `it's "日本語" $HOME *` },
    ));

  test('after the follower is killed, one event brings it back for every tab, and nothing is sent twice', () =>
    withToy(async ({ agent, followers, died, sandbox }) => {
      const [a, b] = [await agent(), await agent()];
      const file = join(sandbox.home, 'session');
      writeFileSync(file, '');
      await a.send(running);
      await b.send({ ...running, file });
      await b.shows('running');
      await b.saved();
      process.kill(followers()[0].pid, 'SIGKILL');
      await died();
      appendFileSync(file, 'failed\n');

      await a.send(waiting);
      await a.shows('running', 'waiting');
      await b.shows('running', 'failed');
    }, options));

  test.each([
    ['just after a tab’s first mark', false],
    ['just after it took over', true],
  ])('a follower that is killed %s loses no tab', (_, again) =>
    withToy(async ({ agent, died, sandbox }) => {
      const [a, b] = [await agent(), await agent()];
      const file = join(sandbox.home, 'session');
      writeFileSync(file, '');
      await a.send({ ...running, file, dies: true });
      await a.shows('running');
      await died();
      if (again) {
        await b.send({ ...waiting, dies: true });
        await b.shows('waiting');
        await died();
      }
      appendFileSync(file, 'failed\n');

      await b.send(waiting);
      await a.shows('running', 'failed');
      await b.shows('waiting');
    }, options),
  );

  test('a lock whose pid now belongs to another process, as after a reboot, keeps no follower from starting', () =>
    withToy(async ({ agent, folder }) => {
      const { send, shows, pid } = await agent();
      mkdirSync(folder);
      writeFileSync(join(folder, `follower.${pid}`), '');
      await send(running);
      await shows('running');
    }, options));

  test('of followers that start at once, one stays and each change is sent once', () =>
    withToy(async ({ agent, followers }) => {
      const agents = await Promise.all(Array.from({ length: 6 }, () => agent()));
      await Promise.all(agents.map((each) => each.send(running)));
      await Promise.all(agents.map((each) => each.send(waiting)));
      for (const each of agents) await each.shows('running', 'waiting');
      await until(() => followers().length === 1, 'one follower was left');
      for (const each of agents) await each.send(completed);
      for (const each of agents) await each.shows('running', 'waiting', 'completed');
    }, options));
});

test('a process whose variables are hidden is marked by those of its own hook, and never by a daemon’s', () =>
  withToy(
    async ({ agent, hook, sandbox, folder }) => {
      const [own, client] = [await agent({}, 'hidden'), await agent({}, 'hidden')];
      try {
        await hook(process.pid, { ...waiting, client: client.pid });
        await own.send(running, { env: { API_KEY: 'a-secret' } });
        await own.shows('running');
        expect(client.tab.packets).toEqual([]);
        expect(sandbox.log()).toContain(`the variables of process ${client.pid} cannot be read`);
        await own.saved();
        expect(readFileSync(join(folder, `tab.${own.pid}`), 'utf8')).not.toContain('a-secret');
      } finally {
        // The sandbox finds its processes by their variables.
        for (const each of [own, client]) each.kill();
      }
    },
    { env: { DIRIGO_TEST_PS: '1' } },
  ));

test('an updated plugin’s follower takes over the tabs, with no change on them', () =>
  withToy(async ({ agent, followers, install }) => {
    const [old, fresh] = [await agent(), await agent()];
    await old.send(waiting);
    await old.shows('waiting');
    const plugin = install('updated');
    await fresh.send(running, { plugin });
    await until(
      () => followers().length === 1 && followers()[0].command.includes(plugin),
      'the new follower took over',
    );
    const [{ pid }] = followers();

    await old.send(completed);
    await old.shows('waiting', 'completed');
    await fresh.shows('running');
    expect(followers().map((follower) => follower.pid)).toEqual([pid]);
  }));

test('a follower clears a tab whose facts it inherits in another format', () =>
  withToy(async ({ agent, followers, died }) => {
    const [a, b] = [await agent(), await agent()];
    await a.send(waiting);
    await a.shows('waiting');
    await a.saved();
    process.kill(followers()[0].pid, 'SIGKILL');
    await died();
    await b.send(running, { env: { TOY_FORMAT: '2' } });
    await a.shows('waiting', 'cleared');
  }));

test('a saved tab is dropped if its process is gone or its file is damaged, and the other tabs go on', () =>
  withToy(async ({ agent, followers, died, folder }) => {
    const [gone, damaged, other] = [await agent(), await agent(), await agent()];
    for (const each of [gone, damaged, other]) {
      await each.send(running);
      await each.saved();
    }
    process.kill(followers()[0].pid, 'SIGKILL');
    await died();
    gone.kill();
    writeFileSync(join(folder, `tab.${damaged.pid}`), '{');

    await other.send(waiting);
    await other.shows('running', 'waiting');
    for (const { pid } of [gone, damaged]) expect(existsSync(join(folder, `tab.${pid}`))).toBe(false);
  }));

test('a headless run leaves its outcome, but not `running`', () =>
  withToy(async ({ agent }) => {
    const [done, killed] = [await agent({}, 'headless'), await agent({}, 'headless')];
    for (const each of [done, killed]) await each.send(running);
    await killed.shows('running');
    await done.send(completed);
    for (const each of [done, killed]) each.kill();
    await killed.shows('running', 'cleared');
    await done.shows('running', 'completed');
  }));

test('a tab that stops reading holds up no other, and ends on the true state', () =>
  withToy(async ({ agent }) => {
    const [stalled, other] = [await agent(), await agent()];
    await stalled.send(running);
    await stalled.shows('running');
    stalled.tab.press('\x13');
    await stalled.stopped();
    await stalled.send(waiting);
    await other.send(running);
    await other.shows('running');
    expect(stalled.tab.states()).toEqual(['running']);
    stalled.tab.press('\x11');
    await stalled.shows('running', 'waiting');
  }));

test('a tab that opens after another closed gets none of its marks', () =>
  withToy(async ({ agent, hook, sandbox }) => {
    // The follower starts first, or it would inherit this test's end of the terminal and keep it open.
    await (await agent()).send(running);
    const tab = sandbox.openTab();
    // This one outlives its terminal.
    tab.run(['sh', '-c', 'trap "" HUP; echo "pid $$."; exec sleep 600']);
    await tab.sees(/pid \d+\./);
    const pid = /pid (\d+)/.exec(tab.screen())[1];
    await hook(pid, running);
    await until(() => tab.packets.length, 'the first mark');
    const { tty } = processes.get(Number(pid));
    tab.close();
    await until(() => !existsSync(tty), 'the terminal closed');
    const successors = [await agent(), await agent()];
    await hook(pid, waiting);
    await until(() => /packet failed/.test(sandbox.log()), 'the write failed');
    expect(successors.flatMap((each) => each.tab.packets)).toEqual([]);
  }));

test('a payload of 50 MB is read, and one over the limit clears the tab', () =>
  withToy(async ({ agent }) => {
    const { send, shows } = await agent();
    await send({ ...running, padding: 'x'.repeat(50_000_000) });
    await shows('running');
    await send('x'.repeat(MAX_PAYLOAD_BYTES + 1));
    await shows('running', 'cleared');
  }));

describe('one line goes to the log, and nothing to the tab,', () => {
  const expectOneLine = async ({ sandbox, agent }, pattern, act) => {
    const { send, tab } = await agent();
    await act(send);
    await until(sandbox.log, 'a line was logged');
    await sleep(200);
    expect(sandbox.log().trim().split('\n')).toEqual([expect.stringMatching(pattern)]);
    expect(tab.packets).toEqual([]);
  };

  test('with no Node', () =>
    withToy((toy) => {
      const PATH = join(toy.sandbox.home, 'tools');
      mkdirSync(PATH);
      for (const name of ['cat', 'date', 'readlink']) symlinkSync(pathOf(name), join(PATH, name));
      return expectOneLine(toy, /node is not on the PATH/, (send) => send(running, { env: { PATH } }));
    }));

  test('with no terminal', () =>
    withToy((toy) =>
      expectOneLine(toy, /no terminal/, () => {
        const { pid } = spawnSync('true');
        return toy.hook(pid, running);
      }),
    ));

  test.each(['', '{"state":'])('with the payload %j', (payload) =>
    withToy((toy) => expectOneLine(toy, /error: SyntaxError/, (send) => send(payload))),
  );

  test('when the state folder is a link', () =>
    withToy((toy) => {
      symlinkSync(toy.sandbox.project, toy.folder);
      return expectOneLine(toy, /not a folder of this user's/, (send) => send(running));
    }));
});

test('after the state folder is deleted, one follower is left, and it sends each change once', () =>
  withToy(async ({ agent, sandbox, folder, followers }) => {
    const [a, b] = [await agent(), await agent()];
    const file = join(sandbox.home, 'session');
    writeFileSync(file, '');
    await a.send({ ...running, file });
    await b.send(waiting);
    await b.shows('waiting');
    await b.saved();
    rmSync(folder, { recursive: true });

    await a.send({ ...waiting, file });
    await a.shows('running', 'waiting');
    appendFileSync(file, 'failed\n');
    await a.shows('running', 'waiting', 'failed');
    await until(() => followers().length === 1, 'one follower was left');
    b.kill();
    await b.shows('waiting', 'cleared');
    expect(a.tab.packets).toHaveLength(3);
  }));

test.each([
  ['runtime folder is deleted, as at a logout,', ({ folder }) => [dirname(folder)]],
  ['plugin is removed', ({ folder, sandbox }) => [folder, join(sandbox.home, 'plugin')]],
])('a follower whose %s clears its tabs and leaves', (_, pathsOf) =>
  withToy(async (toy) => {
    const { send, shows, saved } = await toy.agent();
    await send(running);
    await shows('running');
    await saved();
    for (const path of pathsOf(toy)) rmSync(path, { recursive: true, maxRetries: 5 });
    await shows('running', 'cleared');
    await until(() => toy.followers().length === 0, 'the follower left');
  }),
);

test('a plugin whose files are dated in the future keeps its follower', () =>
  withToy(async ({ agent, install, followers }) => {
    const plugin = install('future');
    const tomorrow = new Date(Date.now() + 86_400_000);
    for (const path of [join(plugin, 'follower.mjs'), plugin]) utimesSync(path, tomorrow, tomorrow);
    const { send, shows } = await agent();
    await send(running, { plugin });
    await shows('running');
    const before = followers();
    await send(waiting, { plugin });
    await shows('running', 'waiting');
    expect(followers().map(({ pid }) => pid)).toEqual([before[0].pid]);
  }));
