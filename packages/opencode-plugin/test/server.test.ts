import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import * as cli from '../src/cli.ts';
import { ownModeOf } from '../src/host.ts';
import { serverPluginFor } from '../src/plugins.ts';
import { createServer } from '../src/server.ts';
import { log, openTab } from '../src/tab.ts';

vi.mock('../src/tab.ts');

test.each([
  ['run serve the web', 'headless'],
  ['--log-level DEBUG run hello', 'headless'],
  ['run -i', 'interactive'],
  ['--mini --prompt run', 'interactive'],
  ['serve --port 4096', 'server'],
  ['acp --cwd run', 'server'],
  ['models', 'server'],
])('`opencode %s` works as %s', (line, mode) => expect(cli.modeOf(line.split(' '))).toBe(mode));

test.each([
  [['--user-agent=opencode/1.15.13', '--'], 'interactive'],
  [['--user-agent=opencode/1.19.5', '--'], 'headless'],
  [[], 'interactive'],
])('`opencode run -i` in a runtime with the options %j is %s', (execArgv, mode) =>
  expect(ownModeOf(cli, { argv: ['bun', 'opencode', 'run', '-i'], execArgv })).toBe(mode),
);

describe('in a tab', () => {
  const tab = { feed: vi.fn(), close: vi.fn() };
  beforeEach(() => {
    vi.resetAllMocks();
    vi.mocked(openTab).mockReturnValue(tab);
    vi.spyOn(process, 'argv', 'get').mockReturnValue(['bun', 'opencode', '--mini']);
  });

  test.each([{ type: 'new.thing', properties: {} }, { type: 'session.status' }, { type: 'constructor' }, undefined])(
    '%j moves nothing, and is one line in the log',
    async (event) => {
      const hooks = createServer(cli)();
      await hooks.event({ event });
      await hooks.event({ event });
      await hooks.dispose();
      expect(tab.feed).not.toHaveBeenCalled();
      expect(log).toHaveBeenCalledOnce();
    },
  );

  test('directories share one reporter, which the last of them closes', async () => {
    const add = createServer(cli);
    const [first, second] = [add(), add()];
    await first.event({ event: { type: 'session.status', properties: { sessionID: 'a', status: { type: 'busy' } } } });
    await first.dispose();
    expect(tab.feed).toHaveBeenLastCalledWith({ type: 'gone', session: 'a' });
    expect(tab.close).not.toHaveBeenCalled();
    await second.dispose();
    expect(tab.close).toHaveBeenCalledOnce();
    expect(openTab).toHaveBeenCalledOnce();
  });

  test('an error in a later callback goes to the log, and never to OpenCode', async () => {
    const hooks = createServer(cli)();
    tab.feed.mockImplementation(() => {
      throw new Error('broken');
    });
    await hooks.event({ event: { type: 'session.status', properties: { sessionID: 'a', status: { type: 'busy' } } } });
    await hooks.dispose();
    expect(vi.mocked(log).mock.calls).toEqual([['error: Error: broken'], ['error: Error: broken']]);
  });

  test("in a fork, OpenCode's copy is silent and leaves the tab to the fork's own", async () => {
    const execArgv = vi.spyOn(process, 'execArgv', 'get').mockReturnValue(['--user-agent=fork/7.0.0']);
    onTestFinished(() => execArgv.mockRestore());
    expect(await serverPluginFor(cli).server()).toEqual({});
    await (await serverPluginFor({ ...cli, name: 'fork' }).server()).dispose();
    expect(vi.mocked(openTab).mock.calls.map(([{ name }]) => name)).toEqual(['fork']);
  });

  test('it reports again after a reload', async () => {
    const add = createServer(cli);
    await add().dispose();
    await add().dispose();
    expect(tab.close).toHaveBeenCalledTimes(2);
  });
});

test('a TUI with no terminal exits 0, prints nothing and logs one line', () => {
  const folder = mkdtempSync(join(tmpdir(), 'dirigo-opencode-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const script = `
    process.argv = ['bun', 'opencode'];
    const hooks = await (await import('${new URL('../../../marketplace/opencode/dirigo.js', import.meta.url)}')).default.server();
    await hooks.event({ event: { type: 'session.status', properties: { sessionID: 'a', status: { type: 'busy' } } } });
    await hooks.dispose();`;
  const env = { DIRIGO_LOG: join(folder, 'log'), LC_DIRIGO_ACTIVITY: '2' };
  const args = ['--input-type=module', '-e', script];
  expect(spawnSync(process.execPath, args, { env, encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: '',
    stderr: '',
  });
  expect(readFileSync(env.DIRIGO_LOG, 'utf8')).toMatch(/^.* silent: no terminal.*\n$/);
});
