// The limiter's model is tested in packages/reporter. This is for what only the real CLIs can show: their points.
import { expect, test } from 'vitest';
import { processes } from '../../packages/reporter/src/node/index.ts';
import { driverOf } from '../harness/drivers/index.ts';
import { withSandbox } from '../harness/sandbox.ts';
import { createSession } from '../harness/session.ts';
import { until } from '../harness/until.ts';
import { slowAnswer } from '../scenarios/steps.ts';

const STEP_MS = 618.034;
/** One for each way in which a plugin runs: a hook module, the CLI's own process, and a follower. */
const DRIVERS = ['claude', 'pi', 'grok'].map((name) => driverOf(name));

test('with `2,paced` the CLIs repeat their packets, each at the point that its terminal gives it', () =>
  withSandbox(
    async (sandbox) => {
      const starts = [];
      for (const cli of DRIVERS) {
        sandbox.add(cli);
        await sandbox.install(cli);
      }
      for (const cli of DRIVERS) {
        const { tab } = await createSession(sandbox, cli).start();
        await tab.submit(sandbox.model.script(slowAnswer()));
        await until(() => tab.packets.length >= 3, `${cli.title} repeated its packet`);
        expect(new Set(tab.states())).toEqual(new Set(['running']));
        const [, point] = await until(
          () => new RegExp(` ${cli.name}\\S* paced at (\\d+)`).exec(sandbox.log()),
          'a point',
        );
        const number = Number(/\d+$/.exec(processes.get(tab.pty.pid).tty));
        starts.push(Number(point) - number * STEP_MS);
      }
      // All of them count from the machine's own start, whether Node or a shell named the terminal.
      const apart = starts.map((start) => Math.abs((start - starts[0]) / 1000)).map((s) => Math.abs(s - Math.round(s)));
      expect(Math.max(...apart) * 1000).toBeLessThan(2);
    },
    { env: { LC_DIRIGO_ACTIVITY: '2,paced' } },
  ));
