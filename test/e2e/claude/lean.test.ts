// dirigo-lean must leave out Dirigo's command hooks only where the module does their work, and touch no other hook.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { claude } from '../../harness/drivers/claude.ts';
import { followersOf } from '../../harness/helpers.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { createSession, startSession } from '../../harness/session.ts';
import { exit, plainTurn } from '../../scenarios/steps.ts';

const [cli, alone] = [claude(), claude(undefined, 'without dirigo-lean')];
const plugin = (sandbox, ...args) => sandbox.exec(['claude', 'plugin', ...args]);
const stopHook = (command) => ({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } });

/** Plays a turn, and gives the commands that Claude Code's transcript says it ran at the turn's end. */
async function stopHooksOfTurn(session) {
  await plainTurn(session);
  await exit(session);
  const folder = join(session.sandbox.env.CLAUDE_CONFIG_DIR, 'projects');
  const [file] = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.jsonl'));
  const rows = readFileSync(join(folder, file), 'utf8').trim().split('\n');
  return rows.flatMap((row) => JSON.parse(row).hookInfos ?? []).map(({ command }) => command);
}

test('it passes `claude plugin validate --strict`, as does the marketplace', () =>
  withSandbox(async (sandbox) => {
    sandbox.add(cli);
    for (const path of [join(sandbox.repo, 'marketplace/claude/lean'), sandbox.repo]) {
      expect((await plugin(sandbox, 'validate', '--strict', path)).stdout).toContain('Validation passed');
    }
  }));

test("Dirigo's hook does not run at a turn's end, while the user's and another plugin's do", () =>
  withSandbox(async (sandbox) => {
    sandbox.add(cli);
    const other = join(sandbox.root, 'other');
    sandbox.write(join(other, '.claude-plugin/marketplace.json'), {
      name: 'other',
      owner: { name: 'Other' },
      plugins: [{ name: 'other', source: './' }],
    });
    sandbox.write(join(other, '.claude-plugin/plugin.json'), { name: 'other' });
    sandbox.write(join(other, 'hooks/hooks.json'), stopHook('cat >/dev/null # plugin'));
    sandbox.write(join(sandbox.project, '.claude/settings.json'), stopHook('cat >/dev/null # user'));
    await sandbox.install(cli);
    await plugin(sandbox, 'marketplace', 'add', other);
    await plugin(sandbox, 'install', 'other@other');
    const ran = await stopHooksOfTurn(await createSession(sandbox, cli).start());
    expect(ran.sort()).toEqual(['cat >/dev/null # plugin', 'cat >/dev/null # user']);
  }));

test('installed after Dirigo it does nothing, and the marks are the same', () =>
  withSandbox(async (sandbox) => {
    sandbox.add(cli);
    await sandbox.install(alone);
    await plugin(sandbox, 'install', 'dirigo-lean@dirigo');
    const ran = await stopHooksOfTurn(await createSession(sandbox, cli).start());
    expect(ran).toEqual([expect.stringContaining('hook.sh')]);
  }));

test('installing again adds it to an earlier install, and it stays first when Dirigo is disabled and enabled', () =>
  withSandbox(async (sandbox) => {
    sandbox.add(cli);
    await sandbox.install(alone);
    await plugin(sandbox, 'marketplace', 'remove', 'dirigo');
    await sandbox.install(cli);
    for (const verb of ['disable', 'enable']) await plugin(sandbox, verb, 'dirigo@dirigo');
    expect(await stopHooksOfTurn(await createSession(sandbox, cli).start())).toEqual([]);
  }));

test('the command hooks stay where the module does not load', () =>
  withSandbox(async (sandbox) => {
    sandbox.write(join(sandbox.repo, 'marketplace/claude/hooks/module.js'), 'export const register = 1;');
    const session = await startSession(sandbox, cli);
    await plainTurn(session);
    expect(followersOf(sandbox)).toHaveLength(1);
  }));

test('the hooks stay out after `/reload-plugins`', () =>
  withSandbox(async (sandbox) => {
    const session = await startSession(sandbox, cli);
    await session.tab.submit('/reload-plugins');
    await session.tab.sees('Reloaded');
    expect(await stopHooksOfTurn(session)).toEqual([]);
  }));
