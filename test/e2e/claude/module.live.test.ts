import { mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { processes } from '@dirigo/reporter/node';
import { expect, test } from 'vitest';
import { claude } from '../../harness/drivers/claude.ts';
import { followersOf, helpersOf } from '../../harness/helpers.ts';
import { binOf } from '../../harness/install-cli.ts';
import { DIRIGO } from '../../harness/paths.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { createSession, startSession } from '../../harness/session.ts';
import { pathOf } from '../../harness/shells.ts';
import { until } from '../../harness/until.ts';
import { approvedTurn, exit, failedTurn, plainTurn } from '../../scenarios/steps.ts';

test('the plugin passes `claude plugin validate --strict`', () =>
  withSandbox(async (sandbox) => {
    sandbox.add(claude());
    const { stdout } = await sandbox.exec([
      'claude',
      'plugin',
      'validate',
      '--strict',
      `${sandbox.repo}/marketplace/claude`,
    ]);
    expect(stdout).toContain('Validation passed');
    expect(stdout).toContain('$.env.get');
    // Either of these slows every tool call.
    expect(stdout).not.toMatch(/session\.append|env\.set/);
  }));

const cli = claude();
const PROGRAMS = ['sh', 'bash', 'cat', 'date', 'find', 'mkdir', 'mv', 'readlink', 'rm', 'sleep'];

test('the module needs no Node, leaves nothing behind, and adds nothing to what the model is sent', () =>
  withSandbox(async (sandbox) => {
    sandbox.add(cli);
    await sandbox.install(cli);
    rmSync(join(sandbox.bin, 'node'));
    for (const name of PROGRAMS) symlinkSync(pathOf(name), join(sandbox.bin, name));
    sandbox.env.PATH = `${binOf(cli)}:${sandbox.bin}`;

    const session = await createSession(sandbox, cli).start();
    await approvedTurn(session);
    await failedTurn(session);
    expect(session.tab.screen()).not.toMatch(/hook|(?<![/-]tmp[/-])dirigo/i);
    await until(() => helpersOf(sandbox).length === 0, 'no helper ran');
    await exit(session);

    const banners = session.tab.packets.filter(({ presentation }) => presentation === 'markAndNotify');
    expect(banners.map(({ state }) => state)).toEqual(['completed', 'failed']);
    expect(sandbox.log()).not.toMatch(/dropped|failed: /);
    expect(readdirSync(join(sandbox.home, '.claude/plugins/data/dirigo-dirigo'))).toEqual([]);
    expect(readdirSync(sandbox.home, { recursive: true }).filter((path) => path.includes('dirigo-claude-'))).toEqual(
      [],
    );
    const sent = JSON.stringify(sandbox.model.requests.map(({ body }) => body));
    expect(sent).not.toMatch(/(?<![/-]tmp[/-])dirigo/i);
  }));

test('it is listed from its start, and its mark bears `/reload-plugins`, an update and the removal of the plugin', () =>
  withSandbox(async (sandbox) => {
    const session = await startSession(sandbox, cli);
    const listed = async () => JSON.parse((await sandbox.exec(['node', DIRIGO, 'status', '--json', '--idle'])).stdout);
    await until(async () => (await listed()).length, 'the idle agent was listed');
    expect(await listed()).toMatchObject([{ source: 'claude', state: null, cwd: sandbox.project }]);
    await plainTurn(session);
    await session.tab.submit('/reload-plugins');
    await session.tab.sees('Reloaded');
    await session.stays();
    // An update deletes this folder, and one of the module's claims with it.
    rmSync(join(sandbox.env.CLAUDE_CONFIG_DIR, 'plugins/data/dirigo-dirigo'), { recursive: true });
    await plainTurn(session);
    await session.stays();
    expect(followersOf(sandbox)).toEqual([]);
    rmSync(join(sandbox.repo, 'marketplace/claude'), { recursive: true });
    await exit(session);
    expect(await listed()).toEqual([]);
  }));

test('where no folder takes its claim, the module reports, and nothing else does', () =>
  withSandbox(
    async (sandbox) => {
      sandbox.add(cli);
      await sandbox.install(cli);
      const data = join(sandbox.env.CLAUDE_CONFIG_DIR, 'plugins/data/dirigo-dirigo');
      mkdirSync(data, { recursive: true });
      // A link that leads nowhere refuses root too.
      const wrap = ['sh', '-c', 'ln -s /nowhere/claim "$0.$$" && exec "$@"', join(data, `module.${processes.space()}`)];
      const session = await createSession(sandbox, cli).start([], { wrap });
      await approvedTurn(session);
      expect(followersOf(sandbox)).toEqual([]);
      await exit(session);
    },
    { env: { XDG_STATE_HOME: '/dev/null/state' } },
  ));
