import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { claude } from '../../harness/drivers/claude.ts';
import { grok } from '../../harness/drivers/grok.ts';
import { followersOf, helpersOf } from '../../harness/helpers.ts';
import { answer } from '../../harness/mock/replies.ts';
import { isLinux, needs } from '../../harness/needs.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { createSession, startSession } from '../../harness/session.ts';
import { both } from '../../harness/tab.ts';
import { sleep, until } from '../../harness/until.ts';
import { loadHooks } from '../../scenarios/grok.ts';
import { approve, approvedTurn, askPermission, exit, finish, plainTurn, slowAnswer } from '../../scenarios/steps.ts';

const cli = grok();

/** What the model is sent for one prompt in a new TUI, and what the screen then shows, less ids and numbers. */
async function observe(sandbox, logLine = '') {
  const { tab, exited } = await createSession(sandbox, cli).start();
  await sleep(500);
  const reply = answer();
  await tab.submit(sandbox.model.script(reply));
  // The last thing that Grok draws is a prompt that it suggests.
  await tab.sees(both('Worked for', 'accept suggestion'));
  await until(() => sandbox.log().includes(logLine), logLine);
  const plain = (text: string) => text.replace(/[\da-f-]{36}|\d+/g, '#').replace(/ +/g, ' ');
  const seen = { request: plain(JSON.stringify(sandbox.model.requests.at(-1).body)), screen: plain(tab.screen()) };
  await cli.keys.exit(tab);
  await tab.sees(exited);
  return seen;
}

test("the plugin adds nothing to the model's context or the screen, with Node or without, and uninstalling leaves no file of its own", () =>
  withSandbox(async (sandbox) => {
    sandbox.add(cli);
    const bare = await observe(sandbox);
    await sandbox.install(cli);
    expect(await observe(sandbox, 'show completed')).toEqual(bare);
    await until(() => helpersOf(sandbox).length === 0, 'the helpers left');

    // A PATH with Grok alone, since the system's folders may hold a Node.
    sandbox.env.PATH = sandbox.env.PATH.split(':')[0];
    expect(await observe(sandbox, 'node is not on the PATH')).toEqual(bare);

    await sandbox.exec(['grok', 'plugin', 'uninstall', 'dirigo']);
    const left = readdirSync(sandbox.home, { recursive: true, encoding: 'utf8' });
    const ours = left.filter((path) => /dirigo|installed-plugins\/.*\//.test(path) && !path.includes('sessions/'));
    // The empty state and status folders, and a log that Grok itself makes for each MCP server.
    expect(ours.sort()).toEqual([
      expect.stringMatching(/^\.cache\/dirigo-status-[^/]+$/),
      '.grok/logs/mcp/dirigo.stderr.log',
      expect.stringMatching(/^\.local\/state\/dirigo-grok-[^/]+$/),
    ]);
  }));

test('in ACP mode the plugin is silent, though the agent has a terminal', () =>
  withSandbox(async (sandbox) => {
    sandbox.add(cli);
    await sandbox.install(cli);
    const tab = sandbox.openTab();
    const send = (id, method, params) => tab.press(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
    const heard = (pattern: RegExp) =>
      until(() => pattern.exec(tab.chunks.map(({ data }) => data).join('')), `${pattern}`);
    tab.run(['grok', 'agent', '--no-leader', 'stdio']);
    send(1, 'initialize', { protocolVersion: 1 });
    await heard(/"id":1,"result"/);
    send(2, 'session/new', { cwd: sandbox.project, mcpServers: [] });
    const [, sessionId] = await heard(/"id":2,"result":\{"sessionId":"(.*?)"/);
    await until(() => sandbox.log().includes('silent: an ACP client'), 'the plugin saw the session');
    send(3, 'session/prompt', { sessionId, prompt: [{ type: 'text', text: sandbox.model.script(answer()) }] });
    await heard(/"stopReason":"end_turn"/);
    await until(() => followersOf(sandbox).length === 0, 'the follower left');
    expect(tab.packets).toEqual([]);
  }));

test("with Claude Code's plugin installed too, each change is sent once, and no hook runs with a tool call", () =>
  withSandbox(async (sandbox) => {
    sandbox.add(claude());
    await sandbox.install(claude());
    const session = await startSession(sandbox, cli);
    await loadHooks(session);
    await approvedTurn(session);
    expect(session.tab.states()).toEqual(['running', 'waiting', 'running', 'completed']);
    // That is the prompt's hook. One after a tool would report the turn again.
    expect(sandbox.log().match(/"by":"hooks"/g)).toHaveLength(1);
  }));

test('a follower that is killed or terminated mid-turn comes back with no hook', () =>
  withSandbox(async (sandbox) => {
    const session = await startSession(sandbox, cli);
    const reply = slowAnswer();
    const work = await askPermission(session, reply);
    process.kill(followersOf(sandbox)[0].pid, 'SIGKILL');
    await approve(session, work);
    // This one has time to clear its tabs.
    process.kill(followersOf(sandbox)[0].pid, 'SIGTERM');
    await session.expect('cleared', performance.now());
    await session.expect('running', performance.now());
    await finish(session, reply);
    expect(followersOf(sandbox)).toHaveLength(1);
  }));

// The sandbox of macOS refuses to run `ps`, so there it is not marked.
test.runIf(isLinux() && needs('bwrap'))('a sandboxed Grok marks its tab, and leaves later tabs theirs', () =>
  withSandbox(async (sandbox) => {
    sandbox.add(cli);
    await sandbox.install(cli);
    const confined = await createSession(sandbox, cli).start(['--sandbox', 'workspace']);
    await plainTurn(confined);
    const hasFolder = () => readdirSync(sandbox.tmp).some((name) => name.includes('grok-sandbox'));
    expect(hasFolder()).toBe(true);
    const free = await createSession(sandbox, cli).start();
    await plainTurn(free);
    await exit(confined);
    free.judge();
    await until(() => !hasFolder(), 'its folder went');
  }),
);

test('after an update a new follower takes over an open session, and comes back for it if killed', () =>
  withSandbox(async (sandbox) => {
    const session = await startSession(sandbox, cli);
    const reply = slowAnswer();
    const work = await askPermission(session, reply);
    const [old] = followersOf(sandbox);
    await sandbox.exec(['grok', 'plugin', 'uninstall', 'dirigo']);
    await sandbox.install(cli);
    const later = await createSession(sandbox, cli).start();
    await plainTurn(later);
    await exit(later);
    expect(followersOf(sandbox).map(({ pid }) => pid === old.pid)).toEqual([false]);
    process.kill(followersOf(sandbox)[0].pid, 'SIGKILL');
    await approve(session, work);
    await finish(session, reply);
  }));
