// What a release installed must keep working, be updated and be removed by today's code.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { driverOf } from '../../harness/drivers/index.ts';
import { ROOT } from '../../harness/paths.ts';
import { createSession } from '../../harness/session.ts';
import { exit, plainTurn } from '../../scenarios/steps.ts';
import { withUser } from './user.ts';

/** The commit of each format version, and the CLIs that it knew. */
const FORMATS = [{ version: 1, commit: '327d347', clis: ['claude', 'codex', 'opencode', 'grok'] }];
const SETTINGS = {
  grok: ['.grok/config.toml', (text) => `# Mine.\n${text}`],
  opencode: ['.config/opencode/tui.json', () => '{\n  // Mine.\n  "theme": "system"\n}\n'],
};

async function installRelease(user, commit) {
  const folder = join(user.root, commit);
  mkdirSync(folder);
  execFileSync('sh', ['-c', 'git archive "$0" | tar -x -C "$1"', commit, folder], { cwd: ROOT });
  await user.exec([process.execPath, join(folder, 'bin/dirigo.js'), 'setup', '--yes']);
}

/** Gives the CLI a settings file with a comment, and gives the check that the file is as it was. */
function ownSettings(user, name) {
  if (!SETTINGS[name]) return () => {};
  const path = join(user.home, SETTINGS[name][0]);
  const text = SETTINGS[name][1](existsSync(path) ? readFileSync(path, 'utf8') : '');
  user.write(path, text);
  return () => expect([readFileSync(path, 'utf8'), existsSync(`${path}.before-dirigo`)]).toEqual([text, false]);
}

describe.each(FORMATS)('an install of format $version', ({ commit, clis }) => {
  test.each(clis)('in %s is updated, marks its tab, and is removed', (name) =>
    withUser([driverOf(name)], async (user) => {
      await installRelease(user, commit);
      expect(await user.setup()).toContain('updated');

      const session = await createSession(user.sandbox, driverOf(name)).start();
      await plainTurn(session);
      await exit(session);
      expect(await user.doctor()).toEqual({ code: 0 });

      expect(await user.dirigo(['remove'])).toMatchObject({ code: 0 });
      expect(existsSync(user.store)).toBe(false);
      expect(Object.keys(await user.doctor())).toContain('not-installed');
    }),
  );

  test.each(clis)('in %s is removed after an update, and the settings are as they were', (name) =>
    withUser([driverOf(name)], async (user) => {
      const expectOwnSettings = ownSettings(user, name);
      await installRelease(user, commit);
      await user.setup();
      expect(await user.dirigo(['remove'])).toMatchObject({ code: 0 });
      expectOwnSettings();
      expect(Object.keys(user.files()).filter((path) => /dirigo(?!-test-)/.test(path))).toEqual([]);
    }),
  );
});
