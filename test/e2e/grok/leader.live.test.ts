import { expect, test } from 'vitest';
import { grok } from '../../harness/drivers/grok.ts';
import { followersOf, helpersOf } from '../../harness/helpers.ts';
import { answer } from '../../harness/mock/replies.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { createSession, startSession } from '../../harness/session.ts';
import { until } from '../../harness/until.ts';
import { askPermission, exit, failedTurn, finish, interrupt, plainTurn, slowAnswer } from '../../scenarios/steps.ts';

const cli = grok();

test.each([
  ['/proc', {}],
  ['ps', { DIRIGO_TEST_PS: '1' }],
])('six sessions under one leader mark their own tabs and no other, with %s', (_, env) =>
  withSandbox(
    async (sandbox) => {
      sandbox.add(cli, { leader: true });
      await sandbox.install(cli);
      const sessions = [];
      for (let index = 0; index < 6; index++) {
        // The leader inherits the first tab's variables, and that tab asks for nothing. Four share a folder.
        const tab = sandbox.openTab({
          cwd: index < 4 ? sandbox.project : sandbox.tmp,
          env: index === 0 ? { LC_DIRIGO_ACTIVITY: undefined } : {},
        });
        sessions.push(await createSession(sandbox, cli, tab).start());
      }
      const [silent, asking, failing, stopped, ...working] = sessions;
      const replies = working.map(slowAnswer);
      for (const [index, session] of working.entries()) await session.prompt(replies[index]);
      const [quiet, cutShort] = [answer(), slowAnswer()];
      await stopped.prompt(cutShort);
      await askPermission(asking);
      await silent.tab.submit(sandbox.model.script(quiet));
      await silent.tab.sees(quiet.closing);
      await failedTurn(failing);
      await interrupt(stopped);
      await exit(working[0]);
      await finish(working[1], replies[1]);

      const servers = helpersOf(sandbox).filter(({ command }) => command.endsWith('server.sh'));
      expect(new Set(servers.map(({ parent }) => parent)).size).toBe(1);
      expect(followersOf(sandbox)).toHaveLength(1);
      for (const session of sessions) session.judge();
      expect(sessions.map(({ tab }) => tab.states().at(-1))).toEqual([
        undefined,
        'waiting',
        'failed',
        'interrupted',
        'cleared',
        'completed',
      ]);
    },
    { env },
  ),
);

test('a turn that goes on under the leader shows in the tab that reopens it, and then the helpers leave', () =>
  withSandbox(async (sandbox) => {
    const first = await startSession(sandbox, cli, { leader: true });
    const reply = slowAnswer();
    await first.prompt(reply);
    await first.tab.sees(reply.opening);
    await exit(first);

    const second = await createSession(sandbox, cli).start(cli.resume);
    await second.expect('running', cli.cues.busy);
    await finish(second, reply);
    await exit(second);
    first.judge();
    await until(() => helpersOf(sandbox).length === 0, 'the helpers left');
  }));

test('a headless run that borrows a session marks its own tab, and gives the session back', () =>
  withSandbox(async (sandbox) => {
    const owner = await startSession(sandbox, cli);
    await plainTurn(owner);
    const [borrower, reply] = [createSession(sandbox, cli), answer({ hold: 'before' })];
    borrower.launch([...cli.headless(sandbox.model.script(reply)), ...cli.resume]);
    await borrower.expect('running', await reply.requested);
    await owner.expect('cleared', await reply.requested);
    await finish(borrower, reply);
    await borrower.tab.sees(borrower.exited);
    const joins = () => sandbox.log().match(/"type":"joined"/g).length;
    await until(() => joins() === 3, 'the session came back');
    await plainTurn(owner);
    borrower.judge();
  }));
