// Variables that outlive their terminal, with one CLI for each way in which a plugin runs.
import { expect, test } from 'vitest';
import { driverOf } from '../../harness/drivers/index.ts';
import { needs } from '../../harness/needs.ts';
import { DIRIGO } from '../../harness/paths.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { createSession } from '../../harness/session.ts';
import { until } from '../../harness/until.ts';
import { finish, slowAnswer } from '../../scenarios/steps.ts';
import { startServer } from '../tmux/server.ts';
import { RUN } from './tab.ts';

const listed = async (sandbox) => JSON.parse((await sandbox.exec(['node', DIRIGO, 'status', '--json'])).stdout);

test.runIf(needs('tmux')).each(['pi', 'claude', 'grok'])(
  "in an editor that was started from a pane, %s marks the editor's tab and not the pane",
  (name) =>
    withSandbox(async (sandbox) => {
      const cli = driverOf(name);
      sandbox.add(cli);
      await sandbox.install(cli);
      const { format } = await startServer(sandbox, []);
      const env = { TMUX: await format('%0', '#{socket_path},#{pid},0'), TMUX_PANE: '%0' };
      const session = await createSession(sandbox, cli, sandbox.openTab({ env })).start();
      const reply = slowAnswer();
      await session.prompt(reply);
      const [record] = await until(async () => (await listed(sandbox)).length > 0 && listed(sandbox), 'a record');
      expect(record).not.toHaveProperty('pane');
      await finish(session, reply);
      expect(await format('%0', '#{@dirigo_state}')).toBe('');
    }),
);

test('background sessions are listed when `dirigo run` started their daemon', () =>
  withSandbox(async (sandbox) => {
    const cli = driverOf('claude');
    sandbox.add(cli);
    await sandbox.install(cli);
    const tab = sandbox.openTab();
    for (const wrap of [RUN, []]) {
      const reply = slowAnswer();
      await tab.sees(tab.run([...wrap, 'claude', '--bg', sandbox.model.script(reply)]));
      await reply.requested;
    }
    await until(
      async () => `${(await listed(sandbox)).map(({ state }) => state)}` === 'running,running',
      'two records',
    );
  }));
