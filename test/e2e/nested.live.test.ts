import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DISTINCT_DRIVERS as DRIVERS, driverOf } from '../harness/drivers/index.ts';
import { answer, call } from '../harness/mock/replies.ts';
import { withSandbox } from '../harness/sandbox.ts';
import { createSession } from '../harness/session.ts';
import { gone } from '../harness/tab.ts';
import { until } from '../harness/until.ts';
import { agentsScript, dialog, exit, finish, promptThen, slowAnswer } from '../scenarios/steps.ts';

/** Each CLI runs itself and the next one. All pairs take a minute more, so they are left to `--all`. */
const guestsOf = (host) =>
  process.env.DIRIGO_TEST_ALL ? DRIVERS : [host, DRIVERS[(DRIVERS.indexOf(host) + 1) % DRIVERS.length]];

// Several CLIs also load plugins in another CLI's format, so all are installed in one home.
test('each CLI reports once, under its own name, and is silent as a tool', { timeout: 60_000 * DRIVERS.length }, () =>
  withSandbox(async (sandbox) => {
    for (const cli of DRIVERS) {
      sandbox.add(cli);
      await sandbox.install(cli);
    }
    // Codex runs no hook until its TUI has been told to trust them.
    const codex = await createSession(sandbox, driverOf('codex')).start();
    await codex.cli.keys.exit(codex.tab);
    await codex.tab.sees(codex.exited);

    const finished = join(sandbox.project, 'finished');
    for (const cli of DRIVERS) {
      const session = await createSession(sandbox, cli).start();
      const guests = guestsOf(cli);
      const answers = guests.map(() => answer());
      const runs = guests.map((inner, index) => inner.headless(sandbox.model.script(answers[index])));

      const reply = slowAnswer();
      await promptThen(session, call(cli.tools.guarded(agentsScript(session, ...runs))), reply);
      await dialog(session);
      await cli.keys.approve(session.tab);
      await session.expect('running', gone(cli.cues.permission));
      await Promise.all(answers.map(({ requested }) => requested));
      await until(() => existsSync(finished), 'the runs ended');
      rmSync(finished);
      await finish(session, reply);
      await session.stays(1000);
      await exit(session);
      await session.stays();
      expect(session.tab.packets.map(({ source, state }) => `${source} ${state}`)).toEqual(
        ['running', 'waiting', 'running', 'completed', 'cleared'].map((state) => `${cli.name} ${state}`),
      );
    }
  }),
);
