// Each test takes one CLI through its faults, and runs the fix that doctor prints for each.
import { appendFileSync, chownSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { driverOf } from '../../harness/drivers/index.ts';
import { isRoot } from '../../harness/needs.ts';
import { withUser } from './user.ts';

const [claude, codex, grok, copilot] = ['claude', 'codex', 'grok', 'copilot'].map(driverOf);

/** Expects this finding alone, runs its fix, and returns it. */
async function cure(user, id) {
  const found = await user.doctor();
  expect(Object.keys(found)).toEqual(['code', id]);
  await user.fix(found[id]);
  return found[id];
}

test('Grok: no start hooks, disabled, its MCP server off, and installed twice', () =>
  withUser([grok], async (user) => {
    const mine = join(user.env.GROK_HOME, 'hooks/mine.json');
    user.write(mine, '{}');
    await user.install(grok);
    expect((await cure(user, 'no-start-hooks')).level).toBe('note');
    await user.exec(['grok', 'plugin', 'disable', 'dirigo']);
    await cure(user, 'disabled');
    await user.exec(['grok', 'mcp', 'disable', 'dirigo']);
    await cure(user, 'hooks-disabled');
    await user.install(grok);
    expect((await cure(user, 'broken')).text).toContain('2 times');
    expect(await user.doctor()).toEqual({ code: 0 });
    await user.dirigo(['remove']);
    expect(readdirSync(dirname(mine))).toEqual(['mine.json']);
  }));

test('Claude Code: disabled, and hooks turned off by a file however it was saved', () =>
  withUser([claude], async (user) => {
    await user.setup();
    await user.exec(['claude', 'plugin', 'disable', 'dirigo@dirigo']);
    await cure(user, 'disabled');
    const file = join(user.env.CLAUDE_CONFIG_DIR, 'settings.json');
    const settings = { ...JSON.parse(readFileSync(file, 'utf8')), disableAllHooks: true };
    user.write(file, `\uFEFF${JSON.stringify(settings, null, 2).replaceAll('\n', '\r\n')}`);
    expect((await user.doctor())['hooks-disabled'].cure.text).toBe(
      'Take "disableAllHooks" out of ~/.claude/settings.json.',
    );
    user.write(join(user.project, '.claude/settings.local.json'), { disableAllHooks: false });
    expect(await user.doctor()).toEqual({ code: 0 });
  }));

test('Codex: disabled, untrusted, hooks off, untrusted after an update, one hook off, and broken settings', () =>
  withUser([codex], async (user) => {
    await user.setup();
    const file = join(user.env.CODEX_HOME, 'config.toml');
    user.write(file, readFileSync(file, 'utf8').replace('enabled = true', 'enabled = false'));
    await cure(user, 'disabled');
    expect(await user.doctor()).toMatchObject({ code: 1, untrusted: {} });
    const tab = user.openTab();
    const exited = tab.run(['codex', '--no-daemon']);
    await codex.ready(tab);
    await codex.keys.exit(tab);
    await tab.sees(exited);

    await user.exec(['codex', 'features', 'disable', 'hooks']);
    await cure(user, 'hooks-disabled');
    expect(await user.doctor()).toEqual({ code: 0 });

    user.changePlugin('codex');
    expect(await user.setup()).toContain('Trust all and continue');

    user.write(file, readFileSync(file, 'utf8').replace('trusted_hash', 'enabled = false\n$&'));
    expect((await user.doctor())['hooks-disabled'].cure.text).toContain('/hooks');
    appendFileSync(file, '[half');
    expect((await user.doctor())['cli-failed'].text).toContain('config.toml');
  }));

test('Copilot: disabled, a sandbox, hooks off and files in another format. remove keeps a setting that was changed since setup', () =>
  withUser([copilot], async (user) => {
    await user.setup();
    await user.exec(['copilot', 'plugin', 'disable', 'dirigo@dirigo']);
    await cure(user, 'disabled');
    user.write(join(user.env.COPILOT_HOME, 'plugin-data/dirigo/dirigo/sandboxed'), '');
    await cure(user, 'sandbox');
    expect(user.files()['.copilot/extensions/dirigo/extension.mjs']).toContain(`${user.store}/marketplace/copilot/`);

    await user.exec(['copilot', 'config', 'disableAllHooks', 'true']);
    user.write(join(user.env.COPILOT_HOME, 'session-state/a/events.jsonl'), '{"kind":"session.start"}\n');
    user.write(join(user.env.COPILOT_HOME, 'open-sessions-state.json'), '[]');
    const { code, text } = await user.dirigo(['doctor']);
    expect({ code, text }).toEqual({
      code: 1,
      text: expect.stringMatching(/"disableAllHooks".*events\.jsonl\n +Lost: .*open-sessions-state\.json\n +Lost: /s),
    });

    expect(await user.dirigo(['remove'])).toMatchObject({ code: 0 });
    expect(JSON.parse(user.files()['.copilot/settings.json'])).toMatchObject({
      banner: 'never',
      disableAllHooks: true,
    });
    expect(user.files()['.copilot/settings.json']).not.toContain('dirigo');
    expect(Object.keys(user.files()).filter(user.namesDirigo)).toEqual([]);
  }));

test.runIf(isRoot())("an inbox is deleted from a cache folder that is another user's", () =>
  withUser([grok], async (user) => {
    const inbox = join(user.home, '.cache/dirigo-grok-local');
    user.write(join(inbox, '1.body'), '');
    chownSync(join(user.home, '.cache'), 65534, 65534);
    await user.dirigo(['remove']);
    expect(existsSync(inbox)).toBe(false);
  }),
);
