// The agents view and `claude --bg` run a session in a worker, which no tab owns.
import { expect, test } from 'vitest';
import { claude } from '../../harness/drivers/claude.ts';
import { call } from '../../harness/mock/replies.ts';
import { needs } from '../../harness/needs.ts';
import { DIRIGO } from '../../harness/paths.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { createSession, startSession } from '../../harness/session.ts';
import { KEYS } from '../../harness/tab.ts';
import { sleep, until } from '../../harness/until.ts';
import { approve, askPermission, finish, plainTurn, slowAnswer } from '../../scenarios/steps.ts';
import { withPlugin } from '../tmux/with-plugin.ts';

const cli = claude();
const ATTACHED = '← for agents';

async function openAgentsView(tab) {
  await sleep(300);
  tab.press(KEYS.left);
  await tab.sees('enter to return');
}

async function goBack(tab) {
  await sleep(300);
  tab.press(KEYS.enter);
  await tab.sees(ATTACHED);
}

async function quit(tab) {
  await openAgentsView(tab);
  tab.press(KEYS.ctrlC);
  await sleep(200);
  tab.press(KEYS.ctrlC);
}

test('a turn that the agents view moves to a worker shows as running, and so do later turns', () =>
  withSandbox(async (sandbox) => {
    const session = await startSession(sandbox, cli);
    const [first, rest] = [slowAnswer(), slowAnswer()];
    await session.prompt(first, rest);
    await session.tab.sees(first.opening);
    await openAgentsView(session.tab);
    await rest.requested;
    await session.stays(1000);
    await goBack(session.tab);
    await finish(session, rest);

    const reply = slowAnswer();
    const work = await askPermission(session, reply);
    const records = JSON.parse((await sandbox.exec(['node', DIRIGO, 'status', '--json'])).stdout);
    expect(records.map(({ state }) => state)).toEqual(['waiting']);
    await approve(session, work);
    await finish(session, reply);
    await quit(session.tab);
    await session.expect('cleared', session.exited);
    await session.stays(1000);
  }));

test.runIf(needs('tmux'))('in tmux, the pane follows its session after a visit to the agents view', () =>
  withPlugin(
    async ({ sandbox, tab, tmux, format }) => {
      sandbox.add(cli);
      await sandbox.install(cli);
      const variables = Object.entries(sandbox.env).flatMap(([name, value]) =>
        name === 'TERM' ? [] : `${name}=${value}`,
      );
      const pane = await tmux('new-window', '-PF', '#{pane_id}', '-c', sandbox.project, 'env', ...variables, 'claude');
      const session = createSession(sandbox, cli, tab);
      await cli.ready(tab);
      await plainTurn(session);
      await openAgentsView(tab);
      await goBack(tab);
      await session.stays();

      const reply = slowAnswer();
      const work = await askPermission(session, reply);
      expect(await format(pane, '#{@dirigo_state}')).toBe('waiting');
      await approve(session, work);
      await finish(session, reply);
      await cli.keys.reset(tab);
      await until(async () => (await format(pane, '#{@dirigo_state}')) === '', 'the pane was cleared');
    },
    { terminal: { rows: 40 } },
  ),
);

test("each tab that attaches to a `--bg` session shows that session alone, by the tab's own variables", () =>
  withSandbox(async (sandbox) => {
    sandbox.add(cli);
    await sandbox.install(cli);
    const shell = sandbox.openTab({ env: { LC_DIRIGO_ACTIVITY: undefined } });
    const reply = slowAnswer();
    const ids = [];
    for (const first of [reply, call(cli.tools.guarded('./build.sh'))]) {
      await shell.sees(shell.run(['claude', '--bg', sandbox.model.script(first)]));
      ids.push(/claude attach (\w+)/.exec(shell.screen())[1]);
      await first.requested;
    }

    const [running, waiting] = [createSession(sandbox, cli), createSession(sandbox, cli)];
    running.launch(['claude', 'attach', ids[0]]);
    await running.expect('running', reply.opening);
    // No file or argument says which session the agents view opens.
    waiting.launch(['claude', 'agents']);
    await waiting.tab.sees(/❯.*approve Bash/);
    await sleep(300);
    waiting.tab.press(KEYS.enter);
    await waiting.expect('waiting', cli.cues.permission, 'permission');

    await finish(running, reply);
    await waiting.stays();
    // The terminal detaches at the key press, and the agents view is drawn later.
    running.tab.press(KEYS.left);
    await running.expect('cleared', performance.now());
    expect(shell.packets).toEqual([]);
  }));
