// Several CLIs also load plugins in another CLI's format.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copilot } from '../harness/drivers/copilot.ts';
import { DRIVERS } from '../harness/drivers/index.ts';
import { withSandbox } from '../harness/sandbox.ts';
import { createSession } from '../harness/session.ts';
import { exit, plainTurn } from '../scenarios/steps.ts';

async function expectOneReport(session) {
  const { cli, tab } = session;
  await plainTurn(session);
  await exit(session);
  await session.stays();
  expect(tab.packets.map(({ source, state }) => `${source} ${state}`)).toEqual(
    ['running', 'completed', 'cleared'].map((state) => `${cli.name} ${state}`),
  );
}

test(
  'with every plugin installed in one home, each CLI reports once, under its own name',
  () =>
    withSandbox(async (sandbox) => {
      for (const cli of DRIVERS) sandbox.add(cli);
      for (const cli of DRIVERS) await sandbox.install(cli);
      for (const cli of DRIVERS) await expectOneReport(await createSession(sandbox, cli).start());
    }),
  300_000,
);

test.each([
  ['claude', 'silent: another CLI ran this hook'],
  ['codex', 'is not Codex'],
])("Copilot reports once when it is also made to load %s's plugin", (other, reason) =>
  withSandbox(
    async (sandbox) => {
      // Copilot loads one plugin of each name.
      const folder = join(sandbox.repo, 'marketplace', other);
      sandbox.write(join(folder, '.github/plugin/plugin.json'), { name: other });
      sandbox.add(copilot());
      await sandbox.install(copilot());
      const session = await createSession(sandbox, copilot()).start(['--plugin-dir', folder]);
      await plainTurn(session);
      await session.stays();
      expect(session.tab.packets.map(({ source }) => source)).toEqual(['copilot', 'copilot']);
      expect(session.tab.screen()).not.toMatch(/hook.*(fail|error)|(fail|error).*hook/i);
      expect(sandbox.log()).toContain(reason);
    },
    // As when Copilot was started from a Claude Code session.
    { env: { CLAUDE_PID: `${process.pid}`, CLAUDE_CODE_ENTRYPOINT: 'cli' } },
  ),
);
