import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { claude } from '../../harness/drivers/claude.ts';
import { grok } from '../../harness/drivers/grok.ts';
import { followersOf, helpersOf } from '../../harness/helpers.ts';
import { answer, failure } from '../../harness/mock/replies.ts';
import { needs } from '../../harness/needs.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { createSession, startSession } from '../../harness/session.ts';
import { gone, matches } from '../../harness/tab.ts';
import { sleep, until } from '../../harness/until.ts';
import { loadHooks } from '../../scenarios/grok.ts';
import { approve, askPermission, exit, finish, plainTurn, slowAnswer } from '../../scenarios/steps.ts';

const cli = grok();

/** What the model is sent for one prompt in a new TUI, and what the screen then shows, less ids and numbers. */
async function observe(sandbox) {
  const { tab, exited } = await createSession(sandbox, cli).start();
  await sleep(500);
  const reply = answer();
  await tab.submit(sandbox.model.script(reply));
  await tab.sees('Worked for');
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
    expect(await observe(sandbox)).toEqual(bare);
    expect(sandbox.log()).toContain('show completed');
    await until(() => helpersOf(sandbox).length === 0, 'the helpers left', 5000);

    // A PATH with Grok alone, since the system's folders may hold a Node.
    sandbox.env.PATH = sandbox.env.PATH.split(':')[0];
    expect(await observe(sandbox)).toEqual(bare);
    expect(sandbox.log()).toContain('node is not on the PATH');

    await sandbox.exec(['grok', 'plugin', 'uninstall', 'dirigo']);
    const left = readdirSync(sandbox.home, { recursive: true, encoding: 'utf8' });
    const ours = left.filter((path) => /dirigo|installed-plugins\/.*\//.test(path) && !path.includes('sessions/'));
    // The empty state and status folders, and a log that Grok itself makes for each MCP server.
    expect(ours.sort()).toEqual([
      expect.stringMatching(/^\.cache\/dirigo-grok-[^/]+$/),
      expect.stringMatching(/^\.cache\/dirigo-status-[^/]+$/),
      '.grok/logs/mcp/dirigo.stderr.log',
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
    await until(() => followersOf(sandbox).length === 0, 'the follower left', 5000);
    expect(tab.packets).toEqual([]);
  }));

test("with Claude Code's plugin installed too, each change is sent once", () =>
  withSandbox(async (sandbox) => {
    sandbox.add(claude());
    await sandbox.install(claude());
    const session = await startSession(sandbox, cli);
    await loadHooks(session);
    const reply = slowAnswer();
    await approve(session, await askPermission(session, reply));
    await finish(session, reply);
    expect(session.tab.states()).toEqual(['running', 'waiting', 'running', 'completed']);
  }));

test.each([
  ['an answer', 'completed', /Worked for/, slowAnswer],
  ['an error', 'failed', cli.cues.failed, () => failure(400, { hold: 'before' })],
])('after Ctrl-C just as a turn ends with %s, the mark agrees with the screen', (_, outcome, ending, newReply) =>
  withSandbox(async (sandbox) => {
    const session = await startSession(sandbox, cli);
    const { model, tab } = session;
    // Grok records the end some milliseconds before its screen shows it. Each try moves towards that moment.
    let delay = 16;
    for (let tries = 0; tries < 10; tries++) {
      const reply = newReply();
      const prompt = model.script(reply);
      await tab.submit(prompt);
      await session.expect('running', cli.cues.busy);
      await reply.requested;
      await session.stays();
      reply.release();
      await sleep(delay);
      cli.keys.interrupt(tab);
      const at = await tab.sees(gone(cli.cues.busy));
      // The notice of an interrupt comes below an error that is already on the screen.
      await sleep(500);
      const screen = tab.screen();
      const rest = screen.split(prompt).at(-1);
      // A prompt that was stopped before the first token goes back to the input line, with no notice.
      const isCancelled = matches(cli.cues.interrupted, rest) || new RegExp(`│ ❯ \\S*${prompt}`).test(screen);
      if (!isCancelled) expect(rest).toMatch(ending);
      await session.expect(isCancelled ? 'interrupted' : outcome, at);
      await session.stays();
      delay = Math.max(0, delay + (isCancelled ? 3 : -5));
    }
  }),
);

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
test.runIf(process.platform === 'linux' && needs('bwrap'))(
  'a sandboxed Grok marks its tab, and leaves later tabs theirs',
  () =>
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
      await until(() => !hasFolder(), 'its folder went', 5000);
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
