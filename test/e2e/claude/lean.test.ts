// The first release told users to install a second plugin, dirigo-lean. Its commands must go on working.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { claude } from '../../harness/drivers/claude.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { createSession } from '../../harness/session.ts';
import { exit, plainTurn } from '../../scenarios/steps.ts';

test("the first release's install commands succeed, and the tab is marked", () =>
  withSandbox(async (sandbox) => {
    const plugin = (...args) => sandbox.exec(['claude', 'plugin', ...args]);
    sandbox.add(claude());
    for (const path of [join(sandbox.repo, 'marketplace/claude/lean'), sandbox.repo]) {
      expect((await plugin('validate', '--strict', path)).stdout).toContain('Validation passed');
    }
    await plugin('marketplace', 'add', sandbox.repo);
    for (const name of ['dirigo-lean', 'dirigo']) await plugin('install', `${name}@dirigo`);
    const session = await createSession(sandbox, claude()).start();
    await plainTurn(session);
    await exit(session);
  }));
