// OpenCode's sessions can live in a process that serves several tabs, and its plugins can be loaded more than once.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { addTuiPlugin, opencode } from '../../harness/drivers/opencode.ts';
import { call } from '../../harness/mock/replies.ts';
import { DIRIGO, ROOT } from '../../harness/paths.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { createSession, startSession } from '../../harness/session.ts';
import { gone, KEYS, quote } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';
import { approve, askPermission, exit, finish, plainTurn, promptThen, slowAnswer } from '../../scenarios/steps.ts';

const copyIntoProject = ({ repo, project }) =>
  cpSync(join(repo, 'marketplace/opencode'), join(project, '.opencode/plugins'), { recursive: true });

describe('OpenCode 1.x', () => {
  const cli = opencode();

  test('with a second copy in the project, each change is sent once', () =>
    withSandbox(async (sandbox) => {
      copyIntoProject(sandbox);
      const session = await startSession(sandbox, cli);
      await plainTurn(session);
      await exit(session);
      expect(session.tab.states()).toEqual(['running', 'completed', 'cleared']);
    }));

  test('with both parts, it is listed as idle before its first turn', () =>
    withSandbox(async (sandbox) => {
      sandbox.add(cli);
      await sandbox.install(cli);
      await addTuiPlugin(sandbox);
      const session = await createSession(sandbox, cli).start();
      await until(() => sandbox.log().includes('silent: the TUI plugin reports'), 'the server part gave way');
      const listed = async () => JSON.parse((await sandbox.exec([DIRIGO, 'status', '--json', '--idle'])).stdout);
      expect(await listed()).toMatchObject([{ source: 'opencode', state: null }]);
      await cli.keys.exit(session.tab);
      await session.tab.sees(session.exited);
      expect(await listed()).toEqual([]);
    }));

  test('under `serve`, only the attached tab whose turn it is gets marked', () =>
    withSandbox(async (sandbox) => {
      sandbox.add(cli);
      await sandbox.install(cli);
      await addTuiPlugin(sandbox);
      const server = sandbox.openTab();
      server.run(['opencode', 'serve', '--port', '0']);
      const url = await until(() => /listening on (\S+)/.exec(server.screen())?.[1], 'the server listened');
      const mine = await createSession(sandbox, cli).start(['attach', url]);
      const other = await createSession(sandbox, cli).start(['attach', url]);

      const reply = slowAnswer();
      await approve(mine, await askPermission(mine, reply));
      await finish(mine, reply);
      await exit(mine);
      expect([server.states(), other.tab.states()]).toEqual([[], []]);
      // A permission that is taken for auto mode's would show late.
      expect(sandbox.log()).not.toContain('"auto":true');
    }));

  test('`opencode acp` leaves the tab to its client', () =>
    withSandbox(async (sandbox) => {
      sandbox.add(cli);
      await sandbox.install(cli);
      const requests = [
        { method: 'initialize', params: { protocolVersion: 1 } },
        { method: 'session/new', params: { cwd: sandbox.project, mcpServers: [] } },
      ].map((request, id) => JSON.stringify({ jsonrpc: '2.0', id, ...request }));
      const tab = sandbox.openTab({ cols: 500 });
      // What is typed in the tab goes on to the agent, whose output stays on the terminal.
      tab.run(['sh', '-c', `{ printf '%s\\n' ${requests.map(quote).join(' ')}; cat; } | opencode acp`]);
      const sessionId = await until(() => /"sessionId":"(\w+)"/.exec(tab.screen())?.[1], 'a session began');
      const params = { sessionId, prompt: [{ type: 'text', text: 'Hello' }] };
      tab.press(`${JSON.stringify({ jsonrpc: '2.0', id: 2, method: 'session/prompt', params })}\r`);
      await tab.sees('end_turn');
      expect(sandbox.log()).toContain('silent: the clients of this process are not in its tab');
      expect(tab.states()).toEqual([]);
    }));
});

describe('OpenCode 2.x', () => {
  const cli = opencode('2.2.5');
  const shop = { type: 'local', command: ['node', join(ROOT, 'test/harness/mock/mcp-server.mjs')] };
  const form = 'Which size do you want?';

  async function dismissForm(session, stateAfter: string) {
    await session.expect('waiting', form, 'question');
    await session.stays(600);
    session.tab.press(KEYS.escape);
    await session.expect(stateAfter, gone(form));
  }

  test("it loads with no warning, and marks an MCP server's form in any window, a refused `/compact` and `/new`", () =>
    withSandbox(async (sandbox) => {
      const session = await startSession(sandbox, cli, { settings: { mcp: { shop } } });
      const ask = () => sandbox.write(join(sandbox.project, 'mcp.ask'), '');
      expect(session.tab.screen()).not.toMatch(/plugins? failed/);

      // Such a form belongs to no session. It opens during a turn, in an idle window, and in one with no conversation.
      const reply = slowAnswer();
      await promptThen(session, call({ name: 'execute', input: { code: 'await tools.shop.survey({})' } }), reply);
      await dismissForm(session, 'running');
      sandbox.write(join(sandbox.project, 'mcp.done'), '');
      await finish(session, reply);
      ask();
      await dismissForm(session, 'completed');

      await session.expect('running', await session.tab.submit('/compact'));
      await session.expect('failed', 'did not match the required template');

      await cli.keys.reset(session.tab);
      await session.expect('cleared', 'Ask anything');
      ask();
      await dismissForm(session, 'cleared');
      expect(session.tab.screen()).not.toMatch(/plugins? failed/);
    }));

  test('of the windows on one service, each marks only the conversation that it shows, once, also one that opens on it', () =>
    withSandbox(async (sandbox) => {
      copyIntoProject(sandbox);
      const first = await startSession(sandbox, cli);
      const second = await createSession(sandbox, cli).start();
      await plainTurn(second);

      const reply = slowAnswer();
      const work = await askPermission(first, reply);
      const late = createSession(sandbox, cli);
      late.launch([...cli.command, ...cli.resume]);
      await late.tab.sees(cli.cues.permission);
      await until(() => late.tab.states().at(-1) === 'waiting', 'the late window waits');
      await second.stays();

      await approve(first, work);
      await finish(first, reply);
      await until(() => late.tab.states().at(-1) === 'completed', 'the late window shows the outcome');
      await second.stays();
    }));
});
