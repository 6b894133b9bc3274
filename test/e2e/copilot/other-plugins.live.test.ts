import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copilot } from '../../harness/drivers/copilot.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { createSession } from '../../harness/session.ts';
import { until } from '../../harness/until.ts';
import { plainTurn } from '../../scenarios/steps.ts';

test("Copilot reports once when it is also made to load Claude Code's plugin and Codex's", () =>
  withSandbox(
    async (sandbox) => {
      const args = ['claude', 'codex'].flatMap((other) => {
        // Copilot loads one plugin of each name.
        const folder = join(sandbox.repo, 'marketplace', other);
        sandbox.write(join(folder, '.github/plugin/plugin.json'), { name: other });
        return ['--plugin-dir', folder];
      });
      sandbox.add(copilot());
      await sandbox.install(copilot());
      const session = await createSession(sandbox, copilot()).start(args);
      await plainTurn(session);
      for (const reason of ['silent: another CLI ran this hook', 'is not Codex']) {
        await until(() => sandbox.log().includes(reason), reason);
      }
      await session.stays();
      expect(session.tab.screen()).not.toMatch(/hook.*(fail|error)|(fail|error).*hook/i);
    },
    // As when Copilot was started from a Claude Code session.
    { env: { CLAUDE_PID: `${process.pid}`, CLAUDE_CODE_ENTRYPOINT: 'cli' } },
  ));
