// A new user has a bare clone and a terminal that shows only a title.
import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { driverOf } from '../../harness/drivers/index.ts';
import { answer } from '../../harness/mock/replies.ts';
import { ROOT } from '../../harness/paths.ts';
import { KEYS } from '../../harness/tab.ts';
import { copyWorkingTree } from '../packaging/checkout.ts';
import { repack, serveRegistry } from '../packaging/registry.ts';
import { openShell, TITLE_ONLY } from './shell.ts';
import { STAND_IN, withUser } from './user.ts';

const PTY = ['@lydell/node-pty', `@lydell/node-pty-${process.platform}-${process.arch}`];
/** It sends no state by itself, so a mark proves that the plugin works too. */
const grok = driverOf('grok');

function makeBareClone(user) {
  rmSync(user.repo, { recursive: true });
  copyWorkingTree(user.repo);
  symlinkSync(join(dirname(process.execPath), 'npm'), join(user.bin, 'npm'));
}

async function goOnline(user) {
  const registry = await serveRegistry(PTY.map((name) => repack(name, user.tmp)));
  onTestFinished(() => void registry.close());
  user.env.npm_config_registry = registry.url;
}

test("the README's steps lead from a bare clone to a mark in the title, and remove leaves the agent working", () =>
  withUser(
    [grok],
    async (user) => {
      makeBareClone(user);
      await goOnline(user);
      const [, step] = /```sh\n(.*?)(?: +#.*?)?\n/.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'));
      const first = await openShell(user, 'bash', { cwd: user.repo, rows: 60, cols: 140 });
      first.press(`${step}\r`);
      await first.sees('Go ahead?');
      first.press(KEYS.enter);
      await first.sees('Add them?', 60_000);
      first.press(KEYS.enter);
      await first.sees('To check it all');
      rmSync(user.repo, { recursive: true });

      const tab = await openShell(user, 'bash');
      tab.press('grok\r');
      await grok.ready(tab);
      const reply = answer({ hold: 'before' });
      await tab.submit(user.model.script(reply));
      await tab.titled(/^● /);
      reply.release();
      await tab.titled(/^✓ /);
      await grok.keys.exit(tab);
      await tab.titled(/^[^✓]*$/);

      expect(await tab.enter('dirigo doctor')).toContain('No faults.');
      await tab.enter('dirigo remove --yes');
      expect(Object.keys(user.files()).filter((path) => /^\.local\//.test(path))).toEqual([]);
      expect(existsSync(join(user.home, '.local/bin/dirigo'))).toBe(false);
      expect(await tab.enter('grok --version')).toContain(grok.version);
      expect((await openShell(user, 'bash')).startUp).toEqual([]);
    },
    TITLE_ONLY,
  ));

test('with no registry the plugins are installed, and the printed command makes `run` work in the clone too', () =>
  withUser(
    [STAND_IN],
    async (user) => {
      makeBareClone(user);
      const text = await user.setup();
      const { 'no-pty': missing } = await user.doctor();
      expect(text).toContain('✓ OpenCode: installed');
      expect(text).toContain(`Run: ${missing.cure.lines[0]}`);
      const tab = await openShell(user, 'bash', { cols: 200 });
      expect(await tab.enter(`node ${user.script} run -- true`)).toContain(missing.cure.lines[0]);

      await goOnline(user);
      await user.fix(missing);
      await tab.enter(`node ${user.script} run -- true`);
      await tab.titled(/^✓ true$/);
      expect(await user.setup()).not.toContain('will do');
    },
    TITLE_ONLY,
  ));
