import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { needs } from '../../harness/needs.ts';
import { ROOT } from '../../harness/paths.ts';
import { sleep } from '../../harness/until.ts';
import { PATIENT, withPlugin } from './with-plugin.ts';

const counting = (hook) => ({ conf: ['set -g @count 0', `set-hook -g ${hook} 'set -gF @count "#{e|+:#{@count},1}"'`] });

test('no hook of the plugin has a command that waits', () => {
  const flags = readFileSync(join(ROOT, 'bin/tmux.conf'), 'utf8').match(/\b(run|if|source|wait)[a-z-]* \S+/g);
  expect(new Set(flags.filter((found) => !/^(running|waiting) /.test(found)))).toEqual(new Set(['if -F', 'run -b']));
});

describe.runIf(needs('tmux'))("the user's own hook in tmux", () => {
  test('runs for each of 20 windows that close at about the same time', () =>
    withPlugin(async ({ window, put, format, tmux }) => {
      const pids = [];
      while (pids.length < 20) {
        const pane = await window('exec cat');
        await put(pane, 'completed');
        pids.push(Number(await format(pane, '#{pane_pid}')));
      }
      for (const pid of pids) {
        process.kill(pid);
        await sleep(1);
      }
      await expect.poll(() => tmux('show', '-gv', '@count'), PATIENT).toBe('20');
    }, counting('window-unlinked')));

  test('runs for a client that exits because its session has closed', () =>
    withPlugin(async ({ session, attach, tmux }) => {
      for (const name of ['a', 'b', 'c', 'd', 'e']) {
        await session(name);
        await attach({ session: name });
        await tmux('send-keys', '-t', `${name}:`, 'exit', 'Enter');
      }
      await expect.poll(() => tmux('show', '-gv', '@count'), PATIENT).toBe('5');
    }, counting('client-detached')));
});
