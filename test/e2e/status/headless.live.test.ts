import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { DRIVERS } from '../../harness/drivers/index.ts';
import { answer } from '../../harness/mock/replies.ts';
import { DIRIGO } from '../../harness/paths.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { readerOf } from './reader.ts';
import { soon } from './soon.ts';

test.each(DRIVERS.map((cli) => [cli.title, cli]))(
  'a script with no terminal starts a headless %s, and waits for it by the pid that it was given',
  (_, cli) =>
    withSandbox(async (sandbox) => {
      sandbox.add(cli);
      await sandbox.exec(['node', DIRIGO, 'setup', '--yes', cli.name]);
      const { start, status } = readerOf(sandbox);
      const reply = answer({ hold: 'before' });
      const [program, ...args] = cli.headless(sandbox.model.script(reply));
      // These variables are only inherited, so the pane is not the run's own.
      const env = { ...sandbox.env, TMUX: `${sandbox.root}/tmux,0,0`, TMUX_PANE: '%3' };
      const run = spawn(program, args, { env, cwd: sandbox.project, detached: true, stdio: 'ignore' });
      const ended = once(run, 'exit');
      const waiting = start('wait', '--pid', `${run.pid}`);
      await reply.requested;
      const known = { id: expect.any(String), since: expect.any(String), pid: expect.any(Number) };
      const record = { ...known, source: cli.name, cwd: sandbox.project };
      await soon(status).toEqual([{ ...record, state: 'running' }]);

      reply.release();
      expect([await waiting.exited, waiting.records()]).toEqual([0, [{ ...record, state: 'completed' }]]);
      await ended;
      await soon(status).toEqual(waiting.records());
    }),
);
