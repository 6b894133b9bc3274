// A real Node 18 is first on the PATH.
import { existsSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unless } from '../../harness/needs.ts';
import { CACHE } from '../../harness/paths.ts';
import { until } from '../../harness/until.ts';
import { STAND_IN, withUser } from './user.ts';

const NODE_18 = join(CACHE, 'clis/node@18/bin/node');

test.runIf(unless('Node 18 is not installed', existsSync(NODE_18)))(
  'on Node 18 the command uses a newer one, or says that it needs one',
  () =>
    withUser([STAND_IN], async (user) => {
      rmSync(join(user.bin, 'node'));
      symlinkSync(NODE_18, join(user.bin, 'node'));
      const run = (args, PATH = user.bin) =>
        user.exec([user.script, ...args], { env: { ...user.env, PATH } }).catch((error) => error);

      for (const command of ['status', 'wait', 'doctor', 'setup']) {
        expect(await run([command])).toMatchObject({
          code: 1,
          stderr: expect.stringMatching(/^dirigo: Node 20 or later is needed, and this is 18\.[^\n]*\n$/),
        });
      }
      symlinkSync(process.execPath, join(user.tmp, 'node'));
      expect((await run(['setup', '--yes'], `${user.bin}:${user.tmp}`)).stdout).toContain(
        `remember Node ${process.versions.node}`,
      );

      expect(await run(['status', '--json'])).toEqual({ stdout: '[]\n', stderr: '' });
      expect(await run(['wait', '--timeout', '0.1'])).toMatchObject({ code: 124 });
      expect((await run(['doctor'])).stdout).toContain('No faults.');

      const watching = user.exec([user.script, 'wait']);
      const waiters = () => user.processes().filter(({ command }) => command.endsWith('dirigo.js wait'));
      await until(() => waiters().length === 2, 'it started itself again');
      watching.child.kill();
      await expect(watching).rejects.toMatchObject({ signal: 'SIGTERM' });
      expect(waiters()).toEqual([]);
    }),
);
