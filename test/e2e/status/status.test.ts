import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { FINISHED_MS } from '@dirigo/reporter';
import { openReporter, processes, statusFolder } from '@dirigo/reporter/node';
import { expect, test } from 'vitest';
import { DIRIGO } from '../../harness/paths.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { until } from '../../harness/until.ts';
import { readerOf } from './reader.ts';
import { soon } from './soon.ts';
import { startStandIn } from './stand-in.ts';

const filesOf = ({ env }) => readdirSync(statusFolder(env)).map((name) => join(statusFolder(env), name));
const edit = (file: string, fields) =>
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), ...fields }));

test('with no agent the JSON is an empty array, and the short form is nothing', () =>
  withSandbox(async (sandbox) => {
    const { dirigo } = readerOf(sandbox);
    expect([await dirigo('status', '--json'), await dirigo('status', '--short')]).toEqual(['[]\n', '']);
    expect(await dirigo('status')).toBe('No agent is open.\n');
  }));

test('agents come most urgent and then oldest first, in a private folder, and each filter chooses among them', () =>
  withSandbox(async (sandbox) => {
    const { dirigo, status } = readerOf(sandbox);
    const shop = join(sandbox.home, 'shop');
    mkdirSync(shop);
    symlinkSync(shop, join(sandbox.project, 'link'));
    const states = {
      f: 'interrupted',
      e: 'completed',
      d: 'running',
      c: 'failed auth',
      a: 'waiting plan',
      b: 'waiting',
    };
    const pids = {};
    for (const [source, state] of Object.entries(states)) {
      const agent = await startStandIn(sandbox, source, source === 'a' ? { cwd: shop, pane: '%7' } : {});
      await agent.report(state);
      pids[source] = agent.pid;
      // Each is to have a later time than the one before.
      const now = Date.now();
      await until(() => Date.now() > now, 'the clock has moved');
    }
    const chosen = async (...args) => (await status(...args)).map(({ source }) => source).join('');
    expect(await chosen()).toBe('abcdef');
    const since = expect.stringMatching(/^\d{4}-.*T.*\.\d{3}Z$/);
    expect(await status('--pane', '%7')).toStrictEqual([
      { id: `a-${pids.a}`, source: 'a', state: 'waiting', reason: 'plan', since, pid: pids.a, cwd: shop, pane: '%7' },
    ]);
    expect(await chosen('--state', 'running,waiting', '--source', 'b,d,e')).toBe('bd');
    expect([await chosen('--pid', `${pids.c}`), await chosen('--cwd', 'link/')]).toEqual(['c', 'a']);
    expect(await chosen('--pid', `${pids.c}`, '--pid', `${pids.f}`)).toBe('cf');
    expect([await chosen('--under', sandbox.home), await chosen('--under', join(sandbox.home, 'sh'))]).toEqual([
      'a',
      '',
    ]);
    expect(await chosen('--under', 'link', '--under', '.')).toBe('abcdef');
    expect(await dirigo('status', '--short')).toBe('◆2 ✗1 ●1 ✓1 ■1\n');
    sandbox.env.DIRIGO_MARKS = 'emoji';
    expect(await dirigo('status', '--short', '--state', 'waiting,running')).toBe('🔶2 🔵1\n');
    const modes = [statusFolder(sandbox.env), filesOf(sandbox)[0]].map((path) => statSync(path).mode & 0o777);
    expect(modes).toEqual([0o700, 0o600]);
  }));

test('--pane can be repeated, and inside tmux it means a pane of that server', () =>
  withSandbox(async (sandbox) => {
    const chosen = async (...args) => (await readerOf(sandbox).status(...args)).map(({ source }) => source).sort();
    for (const [source, server, pane] of ['a one %0', 'b one %1', 'c two %1'].map((text) => text.split(' '))) {
      const env = { TMUX: `${join(sandbox.root, server)},0,0` };
      await (await startStandIn(sandbox, source, { env, pane })).report('running');
    }
    expect(await chosen('--pane', '%0', '--pane', '%1')).toEqual(['a', 'b', 'c']);
    sandbox.env.TMUX = `${join(sandbox.root, 'two')},0,0`;
    expect(await chosen('--pane', '%1')).toEqual(['c']);
  }));

test('an open agent with no state is idle, in the table and with --idle, until it closes', () =>
  withSandbox(async (sandbox) => {
    const { dirigo, status } = readerOf(sandbox);
    const agent = await startStandIn(sandbox, 'one', { inTab: true });
    await agent.report();
    await soon(() => status('--idle')).toMatchObject([{ source: 'one', state: null }]);
    await agent.report('running', 'clear');
    expect([await status(), await dirigo('status', '--short')]).toEqual([[], '']);
    expect(await dirigo('status')).toMatch(/\n {2}idle +\d+s +one /);
    await agent.close();
    expect(filesOf(sandbox)).toEqual([]);
  }));

test('`seen` takes outcomes out of the counts and to the end of the table, until the next outcome', () =>
  withSandbox(async (sandbox) => {
    const { dirigo, status } = readerOf(sandbox);
    const agents = {};
    for (const state of ['waiting', 'failed', 'completed']) {
      agents[state] = await startStandIn(sandbox, state);
      await agents[state].report(state);
    }
    await dirigo('seen', '--source', 'waiting,failed');
    expect((await status()).map(({ seen }) => seen)).toEqual([undefined, true, undefined]);
    expect(await dirigo('status', '--short')).toBe('◆1 ✓1\n');
    expect((await dirigo('status')).match(/^\S/gm)).toEqual(['◆', '✓', '✗']);
    await agents.failed.report('running', 'failed');
    expect(await dirigo('status', '--short')).toBe('◆1 ✗1 ✓1\n');
    await dirigo('seen');
    for (const agent of Object.values(agents)) await agent.close();
    expect([await status(), filesOf(sandbox)]).toEqual([[], []]);
  }));

test("the folder of another boot is removed once it is old, and nothing else of the user's cache", () =>
  withSandbox(async (sandbox) => {
    const cache = join(sandbox.home, '.cache');
    for (const name of ['dirigo-status-old', 'dirigo-status-new', 'other'])
      sandbox.write(join(cache, name, '1.json'), '');
    for (const name of ['dirigo-status-old', 'other']) utimesSync(join(cache, name), 1, 1);
    await readerOf(sandbox).status();
    expect(readdirSync(cache)).toEqual(['dirigo-status-new', 'other']);
  }));

test("a folder's name stays text in the table and the JSON, and wide characters line up", () =>
  withSandbox(async (sandbox) => {
    const { dirigo, status } = readerOf(sandbox);
    const cwd = '/a\n\x1b[2J\x9b"';
    await (await startStandIn(sandbox, 'one', { cwd })).report('failed rate_limit');
    await (await startStandIn(sandbox, 'two', { cwd: join(sandbox.home, '店舗'), tty: '/dev/null' })).report('running');
    expect((await dirigo('status')).replace(/\d+s /g, '0s ').split('\n')).toEqual([
      '  STATE                FOR  CLI  FOLDER     WHERE',
      '✗ failed (rate limit)  0s   one  /a??[2J?"  -',
      '● running              0s   two  ~/店舗     null',
      '',
    ]);
    expect((await dirigo('status', '--json')).trimEnd()).not.toMatch(/\p{Cc}/u);
    expect((await status())[0].cwd).toBe(cwd);
  }));

test.each([
  ['was killed', {}, true],
  ['has left its pid to another process', { started: '1' }, false],
  ...(process.platform === 'linux' ? [['ran before a reboot', { boot: 'earlier' }, false]] : []),
])('the record of an agent that %s is not shown, and is removed', (_, fields, kills) =>
  withSandbox(async (sandbox) => {
    const agent = await startStandIn(sandbox, 'gone');
    await agent.report('waiting');
    edit(filesOf(sandbox)[0], { writer: agent.pid, ...fields });
    if (kills) await agent.kill();
    expect([await readerOf(sandbox).status(), filesOf(sandbox)]).toEqual([[], []]);
  }),
);

test('torn and foreign files are skipped, and left alone', () =>
  withSandbox(async (sandbox) => {
    await (await startStandIn(sandbox, 'whole')).report('running');
    const whole = readFileSync(filesOf(sandbox)[0], 'utf8');
    const pathOf = (name) => join(statusFolder(sandbox.env), `${name}.json`);
    const texts = ['', whole.slice(0, -9), 'null', '{"state":"waiting"}', whole.replace('running', 'dancing')];
    texts.push(whole.replace(/"since":\d+/, '"since":1e300'), whole + ' '.repeat(70_000));
    for (const [index, text] of texts.entries()) writeFileSync(pathOf(index), text);
    mkdirSync(pathOf('folder'));
    execFileSync('mkfifo', [pathOf('pipe')]);
    expect(await readerOf(sandbox).status()).toMatchObject([{ source: 'whole' }]);
    expect(filesOf(sandbox)).toHaveLength(texts.length + 3);
  }));

test("a finished run's outcome stands until the next run in its terminal, or for an hour", () =>
  withSandbox(async (sandbox) => {
    const { status } = readerOf(sandbox);
    const tab = sandbox.openTab();
    await tab.sees('exit 0]');
    async function run(outcome: string) {
      const agent = await startStandIn(sandbox, 'job', { tty: processes.get(tab.pty.pid).tty });
      await agent.report('running', outcome);
      await agent.close({ keep: 'outcome' });
      await agent.kill();
    }
    await run('failed');
    expect(await status()).toMatchObject([{ state: 'failed' }]);
    await run('completed');
    expect(await status()).toMatchObject([{ state: 'completed' }]);
    edit(filesOf(sandbox)[0], { changes: [{ state: 'completed', since: Date.now() - FINISHED_MS }] });
    expect([await status(), filesOf(sandbox)]).toEqual([[], []]);
  }));

test('an agent that starts removes the old files of dead ones, so they do not pile up with no reader', () =>
  withSandbox(async (sandbox) => {
    const [dead, live] = [await startStandIn(sandbox, 'dead'), await startStandIn(sandbox, 'live')];
    for (const agent of [dead, live]) await agent.report('running');
    await dead.kill();
    for (const file of filesOf(sandbox)) utimesSync(file, 1, 1);
    await (await startStandIn(sandbox, 'new')).report();
    await soon(() => filesOf(sandbox)).toEqual([expect.stringContaining('live')]);
  }));

test("an agent with no terminal that runs under another agent is that one's tool, and is not listed", () =>
  withSandbox(async (sandbox) => {
    openReporter({ source: 'outer', pid: process.pid, env: sandbox.env }, undefined, () => {}).report({
      state: 'running',
    });
    await soon(() => filesOf(sandbox)).toHaveLength(1);
    await (await startStandIn(sandbox, 'inner')).report('running');
    expect(await readerOf(sandbox).status()).toMatchObject([{ source: 'outer' }]);
  }));

test('`remove` deletes the records', () =>
  withSandbox(async (sandbox) => {
    await (await startStandIn(sandbox, 'one')).report('running');
    await readerOf(sandbox).dirigo('remove');
    expect(existsSync(statusFolder(sandbox.env))).toBe(false);
  }));

test('`send` keeps one record for a tab and a source, with no message, until a clear or the end of the tab', () =>
  withSandbox(async (sandbox) => {
    const { status } = readerOf(sandbox);
    const tab = sandbox.openTab();
    const send = (...args) => tab.sees(tab.run(['sh', '-c', '"$@"; :', 'sh', 'node', DIRIGO, 'send', ...args]));
    await send('running');
    const [first] = await status();
    expect(first).toMatchObject({ source: 'script', tty: processes.get(tab.pty.pid).tty, cwd: sandbox.project });
    await send('running', '--message', 'private');
    expect(await status()).toEqual([first]);
    await send('failed', '--message', 'private');
    expect(await status()).toMatchObject([{ id: first.id, state: 'failed' }]);
    expect(readFileSync(filesOf(sandbox)[0], 'utf8')).not.toContain('private');
    await send('waiting', '--source', 'other');
    await send('clear');
    expect(await status()).toMatchObject([{ source: 'other' }]);
    tab.close();
    await until(() => !processes.get(tab.pty.pid), 'the shell ended');
    expect(await status()).toEqual([]);
  }));

test('a job with no terminal that has ended is not running, and its outcome stands', () =>
  withSandbox(
    async (sandbox) => {
      const job = ['sh', '-c', 'node "$0" send running --source a; node "$0" send failed --source b; :', DIRIGO];
      await sandbox.exec([
        'node',
        '-e',
        `child_process.spawn('sh', ${JSON.stringify(job.slice(1))}, { detached: true })`,
      ]);
      expect(await readerOf(sandbox).status()).toMatchObject([{ source: 'b', state: 'failed' }]);
    },
    { env: { DIRIGO_OUTPUTS: 'status' } },
  ));

test("`run` keeps a record with its command's pid, and leaves the outcome", () =>
  withSandbox(async (sandbox) => {
    const { status } = readerOf(sandbox);
    const tab = sandbox.openTab();
    const ended = tab.run(['node', DIRIGO, 'run', '--', 'sh', '-c', 'echo "pid $$."; read _; exit 3']);
    await tab.sees(/pid \d+\./);
    const pid = Number(/pid (\d+)\./.exec(tab.screen())[1]);
    await soon(status).toMatchObject([{ source: 'sh', state: 'running', pid }]);
    tab.press('\r');
    await tab.sees(ended);
    expect(await status()).toMatchObject([{ state: 'failed', pid }]);
    tab.close();
    await soon(status).toEqual([]);
  }));

test('`acp` keeps a record for a client with no terminal, until the agent exits', () =>
  withSandbox(async (sandbox) => {
    const { start, status } = readerOf(sandbox);
    const { child, exited } = start('acp', '--source', 'editor', '--', 'sh', '-c', 'exec cat >/dev/null');
    child.stdin.write('{"jsonrpc":"2.0","id":1,"method":"session/prompt","params":{"sessionId":"a","prompt":[]}}\n');
    await soon(() => status('--pid', `${child.pid}`)).toMatchObject([{ state: 'running' }]);
    expect(await status()).toMatchObject([{ source: 'editor', pid: processes.children(child.pid)[0].pid }]);
    child.stdin.end();
    await exited;
    expect(filesOf(sandbox)).toEqual([]);
  }));
