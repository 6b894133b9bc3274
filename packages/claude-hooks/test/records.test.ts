import { spawn } from 'node:child_process';
import { readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { bootId, statusFolder } from '@dirigo/reporter/node';
import { expect, test } from 'vitest';
import { withSandbox } from '../../../test/harness/sandbox.ts';
import { procfs } from '../../reporter/src/node/processes-procfs.ts';
import { ps } from '../../reporter/src/node/processes-ps.ts';
import { createRecordStore } from '../src/module/records.ts';

const storeOf = ({ exec }) =>
  createRecordStore(async (script, args) => (await exec(['/bin/sh', '-c', script, 'sh', ...args])).stdout);

test.each([
  ['ps', ps, { DIRIGO_TEST_PS: '1', TZ: 'Asia/Tokyo' }],
  ...(process.platform === 'linux' ? [['/proc', procfs, {}]] : []),
])('with %s the scripts describe a process as the reader does', (_, processes, env) =>
  withSandbox(
    async (sandbox) => {
      const tab = sandbox.openTab();
      await tab.sees('exit 0]');
      const { pid } = tab.pty;
      expect(await storeOf(sandbox).open(pid, false)).toEqual({
        boot: bootId(),
        started: processes.startTimes([pid, process.pid]).get(pid),
        cwd: sandbox.project,
        tty: processes.get(pid).tty,
        isTool: false,
      });
    },
    { env },
  ),
);

test('they keep private files, remove the old one of a dead process, and know a tool by its ancestor', () =>
  withSandbox(async (sandbox) => {
    const [store, folder] = [storeOf(sandbox), statusFolder(sandbox.env)];
    const { pid } = spawn('sleep', ['60'], { env: sandbox.env });
    expect(await store.open(pid, true)).toMatchObject({ isTool: false });
    const [live, dead] = [`${process.pid}.a.json`, '99999999.b.json'];
    for (const name of [live, dead]) {
      await store.save(name, `"%s $(id) 設"`);
      utimesSync(join(folder, name), 1, 1);
    }
    expect(await store.open(pid, true)).toMatchObject({ isTool: true });
    expect([readdirSync(folder), readFileSync(join(folder, live), 'utf8')]).toEqual([[live], `"%s $(id) 設"`]);
    expect([folder, join(folder, live)].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
    await store.save(live, undefined);
    expect(readdirSync(folder)).toEqual([]);
  }));
