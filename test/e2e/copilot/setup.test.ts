import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copilot } from '../../harness/drivers/copilot.ts';
import { git, serveGit } from '../../harness/git-server.ts';
import { withUser } from '../setup/user.ts';

const settingsOf = (user) => join(user.env.COPILOT_HOME, 'settings.json');
const read = (user) => readFileSync(settingsOf(user), 'utf8');

test('settings that Copilot would overwrite stop setup, and others are put back byte for byte', () =>
  withUser([copilot()], async (user) => {
    user.write(settingsOf(user), '{"half": ');
    expect(await user.dirigo(['setup', '--yes'])).toEqual({ code: 1, text: expect.stringContaining('is not valid') });
    expect(read(user)).toBe('{"half": ');

    const mine = '\uFEFF// Mine.\r\n{\r\n  "beep": true,\r\n}\r\n';
    user.write(settingsOf(user), mine);
    await user.setup();
    expect(await user.dirigo(['remove'])).toMatchObject({ code: 0 });
    expect(read(user)).toBe(mine);
  }));

test('doctor names each fault, and remove keeps a setting that was changed since setup', () =>
  withUser([copilot()], async (user) => {
    await user.setup();
    await user.exec(['copilot', 'plugin', 'disable', 'dirigo@dirigo']);
    await user.fix((await user.doctor()).disabled);

    await user.exec(['copilot', 'config', 'disableAllHooks', 'true']);
    user.write(join(user.env.COPILOT_HOME, 'session-state/a/events.jsonl'), '{"kind":"session.start"}\n');
    user.write(join(user.env.COPILOT_HOME, 'open-sessions-state.json'), '[]');
    const { code, text } = await user.dirigo(['doctor']);
    expect({ code, text }).toEqual({
      code: 1,
      text: expect.stringMatching(/"disableAllHooks".*events\.jsonl\n +Lost: .*open-sessions-state\.json\n +Lost: /s),
    });

    expect(await user.dirigo(['remove'])).toMatchObject({ code: 0 });
    expect(JSON.parse(read(user))).toMatchObject({ banner: 'never', disableAllHooks: true });
    expect(read(user)).not.toContain('dirigo');
  }));

test('a plugin from a git URL is up to date to doctor, setup replaces it and one whose folder is gone', () =>
  withUser([copilot()], async (user) => {
    git(user.repo, 'init', '-q');
    git(user.repo, 'add', 'marketplace', '.github', '.claude-plugin');
    git(user.repo, 'commit', '-qm', 'A release');
    git(user.root, 'clone', '-q', '--bare', user.repo, 'dirigo.git');
    const remote = await serveGit(join(user.root, 'dirigo.git'));
    try {
      await user.install(copilot(), remote.url);
      expect(await user.doctor()).toEqual({ code: 0 });
    } finally {
      remote.close();
    }
    expect(await user.setup()).toContain(': updated');
    await user.dirigo(['remove']);
    expect(read(user)).not.toContain('dirigo');
    // Copilot keeps an empty lock file that is named for the URL.
    expect(Object.keys(user.files()).filter((path) => /dirigo(?!-test-|-git\.lock)/.test(path))).toEqual([]);

    const checkout = join(user.root, 'old-checkout');
    await user.exec(['cp', '-R', user.repo, checkout]);
    await user.install(copilot(), checkout);
    rmSync(checkout, { recursive: true });
    expect((await user.dirigo(['doctor'])).text).toContain('old-checkout no longer holds it');
    await user.setup();
    expect(await user.doctor()).toEqual({ code: 0 });
  }));
