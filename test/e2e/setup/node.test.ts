// Users switch Node for each project. These tests start no real CLI.
import { readlinkSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GEMINI_STAND_IN, STAND_IN, withUser } from './user.ts';

function replaceNode(user, script) {
  rmSync(join(user.bin, 'node'));
  user.write(join(user.bin, 'node'), `#!/bin/sh\n${script}\n`, 0o755);
}
const useShim = (user) => replaceNode(user, `[ "$PWD" = '${user.project}' ] && exec '${process.execPath}' "$@"`);

test('under a shim that works only in the project, setup remembers the real Node and gives it to the CLIs', () =>
  withUser([], async (user) => {
    useShim(user);
    user.write(join(user.bin, 'pi'), '#!/usr/bin/env node\n', 0o755);
    expect((await user.exec([user.script, 'setup', '--yes'])).stdout).toContain('✓ pi: installed');
    expect(realpathSync(join(user.store, 'node'))).toBe(process.execPath);
  }));

test('the next command replaces a remembered Node that is gone', () =>
  withUser([STAND_IN], async (user) => {
    await user.setup();
    const link = join(user.store, 'node');
    rmSync(link);
    symlinkSync(join(user.root, 'uninstalled'), link);
    await user.dirigo(['status']);
    expect(realpathSync(link)).toBe(process.execPath);
    await user.dirigo(['remove']);
    await user.dirigo(['status']);
    expect(() => readlinkSync(link)).toThrow('ENOENT');
  }));

test('doctor judges the Node that a hook would start, and setup is the fix', () =>
  withUser([GEMINI_STAND_IN], async (user) => {
    const fault = async () => (await user.doctor({ PATH: user.bin }))['no-node'];
    expect(await fault()).toBeUndefined();
    useShim(user);
    expect((await fault()).text).toContain('would find none that works outside this folder');
    replaceNode(user, 'echo v18.19.0');
    expect(await fault()).toMatchObject({
      text: expect.stringContaining('would find 18.19.0'),
      cure: { lines: [`${user.script} setup`] },
    });

    await user.setup();
    expect(await fault()).toBeUndefined();
    rmSync(join(user.store, 'node'));
    symlinkSync(join(user.bin, 'node'), join(user.store, 'node'));
    expect((await fault()).text).toContain('would find 18.19.0');
  }));
