import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { processes } from '@dirigo/reporter/node';
import { expect, test } from 'vitest';
import { claude } from '../../harness/drivers/claude.ts';
import { followersOf, helpersOf } from '../../harness/helpers.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { startSession } from '../../harness/session.ts';
import { until } from '../../harness/until.ts';
import { approvedTurn, exit, failedTurn, plainTurn, slowAnswer } from '../../scenarios/steps.ts';

const cli = claude('2.1.263');

test('with no module, hooks return the dialog and the failure as `terminalSequence`, and each change comes once', () =>
  withSandbox(
    async (sandbox) => {
      const session = await startSession(sandbox, cli);
      await approvedTurn(session);
      await failedTurn(session);
      await exit(session);
      await until(() => helpersOf(sandbox).length === 0, 'the helpers left');

      expect(session.tab.states().join(' ')).toBe('running waiting running completed running failed cleared');
      expect(sandbox.log().match(/(?<=write terminalSequence .*"state":")\w+/g)).toEqual(['waiting', 'failed']);
      expect(readdirSync(join(sandbox.home, '.claude/plugins/data/dirigo-dirigo'))).toEqual([]);
      expect(JSON.stringify(sandbox.model.requests.map(({ body }) => body))).not.toMatch(/(?<![/-]tmp[/-])dirigo/i);
    },
    { name: `O'Neil "日本語" x` },
  ));

test('a version whose module API lacks `session.state` uses the hooks, which give way to a claim that comes late', () =>
  withSandbox(
    async (sandbox) => {
      const session = await startSession(sandbox, cli);
      await plainTurn(session);
      expect(followersOf(sandbox)).toHaveLength(1);
      expect(session.tab.screen()).toContain('hooks module did not load');

      const [, pid] = /claude\[(\d+)\]/.exec(sandbox.log());
      sandbox.write(join(sandbox.home, `.local/state/dirigo-claude-module.${processes.space()}.${pid}`), '');
      const reply = slowAnswer();
      await session.expect('cleared', await session.tab.submit(sandbox.model.script(reply)));
      reply.release();
      await session.tab.sees(reply.closing);
      await session.stays(600);
    },
    { env: { CLAUDE_CODE_ENABLE_FUNCTION_HOOKS: '1' } },
  ));
