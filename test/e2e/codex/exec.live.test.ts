import { expect, test } from 'vitest';
import { codex } from '../../harness/drivers/codex.ts';
import { DRIVERS } from '../../harness/drivers/index.ts';
import { answer, call } from '../../harness/mock/replies.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { createSession, startSession } from '../../harness/session.ts';
import { gone, KEYS } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';
import { agentsScript, dialog, finish, promptThen, slowAnswer } from '../../scenarios/steps.ts';

const cli = codex();

/** One call waits for 30 s at most, and a guest can take longer to start. This second call reads until the command ends. */
const READ_THE_REST = {
  name: 'write_stdin',
  input: ({ input }) => ({
    // A quick guest has ended already, and Codex then only says that there is no such session.
    session_id: Number(/session ID (\d+)/.exec(input.findLast(({ output }) => output).output)?.[1] ?? 0),
    chars: '',
    yield_time_ms: 30_000,
  }),
};

test(
  "no CLI puts a packet in the model's context when it is a tool with a terminal of its own",
  { timeout: 400_000 },
  () =>
    withSandbox(async (sandbox) => {
      for (const guest of DRIVERS.filter(({ name }) => name !== cli.name)) {
        sandbox.add(guest);
        await sandbox.install(guest);
      }
      const session = await startSession(sandbox, cli);
      for (const guest of DRIVERS) {
        const [inner, reply, logged] = [answer({ hold: 'before' }), slowAnswer(), sandbox.log().length];
        const tool = cli.tools.guarded(agentsScript(session, guest.headless(sandbox.model.script(inner))));
        const start = call({ ...tool, input: { ...tool.input, tty: true, yield_time_ms: 250 } });
        const rest = { ...call(READ_THE_REST), hold: 'before' };
        await promptThen(session, start, rest, reply);
        await dialog(session);
        await cli.keys.approve(session.tab);
        await session.expect('running', gone(cli.cues.permission));
        await inner.requested;
        await until(() => sandbox.log().includes("is another agent's tool", logged), `${guest.title} chose silence`);
        rest.release();
        inner.release();
        await finish(session, reply);
        const context = JSON.stringify(sandbox.model.requests.at(-1).body.input);
        expect(context, guest.title).toContain(inner.closing);
        expect(context, guest.title).not.toContain('dirigo.activity');
      }
    }),
);

test('`codex exec --ephemeral`, which has no rollout, ends as completed, and Ctrl-C ends a run as interrupted', () =>
  withSandbox(async (sandbox) => {
    sandbox.add(cli);
    await sandbox.install(cli);
    const session = createSession(sandbox, cli);
    const [whole, cut] = [answer({ hold: 'before' }), answer({ hold: 'before' })];
    session.launch([...cli.headless(sandbox.model.script(whole)), '--ephemeral']);
    await session.expect('running', await whole.requested);
    await finish(session, whole);
    await session.tab.sees(session.exited);
    await session.stays(600);

    session.launch(cli.headless(sandbox.model.script(cut)));
    await session.expect('running', await cut.requested);
    session.tab.press(KEYS.ctrlC);
    await session.expect('interrupted', session.exited);
    await session.stays(1000);
  }));
