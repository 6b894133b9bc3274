// What only root can bring about.
import { execFileSync, spawnSync } from 'node:child_process';
import { chownSync, mkdirSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isLinux, isRoot } from '../../harness/needs.ts';
import { DIRIGO } from '../../harness/paths.ts';
import { until } from '../../harness/until.ts';
import { withToy } from './toy.ts';

const [running, waiting] = ['running', 'waiting'].map((state) => ({ state }));
const NOBODY = 65_534;

describe.runIf(isRoot() && isLinux())('as root', () => {
  test("nothing is written to a state folder that is another user's", () =>
    withToy(async ({ agent, folder, sandbox }) => {
      mkdirSync(folder, { mode: 0o777 });
      chownSync(folder, NOBODY, NOBODY);
      await (await agent()).send(running);
      expect(sandbox.log()).toContain("not a folder of this user's");
      expect(readdirSync(folder)).toEqual([]);
    }));

  test.each([
    ['fills up', (folder) => spawnSync('sh', ['-c', 'cat /dev/zero > "$0/filler"', folder])],
    ['turns read-only', (folder) => until(() => !spawnSync('mount', ['-o', 'remount,ro', folder]).status, 'a remount')],
  ])('a state folder that %s clears the tab, rather than leave it wrong', (_, spoil) =>
    withToy(async ({ agent, folder, sandbox }) => {
      mkdirSync(folder);
      execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=64k', 'dirigo-test', folder]);
      try {
        const { send, shows, saved } = await agent();
        await send(running);
        await shows('running');
        await saved();
        await spoil(folder);
        // The follower's next save may free a page.
        await send({ ...waiting, padding: 'x'.repeat(64_000) });
        await shows('running', 'cleared');
        expect(sandbox.log()).toContain('is full or read-only');
      } finally {
        execFileSync('umount', ['-l', folder]);
      }
    }),
  );

  test("after the host's name changes, a tab keeps its follower and its record", () =>
    withToy(async ({ agent, followers, sandbox }) => {
      const { send, shows } = await agent();
      const wrap = ['unshare', '--uts', 'sh', '-c', 'hostname renamed && exec "$@"', 'sh'];
      await send(running);
      await shows('running');
      await send(waiting, { wrap });
      await shows('running', 'waiting');
      expect(followers()).toHaveLength(1);
      const states = async () => (await sandbox.exec([...wrap, 'node', DIRIGO, 'status', '--json'])).stdout;
      await until(async () => (await states()).includes('"waiting"'), 'the record was listed');
    }));
});
