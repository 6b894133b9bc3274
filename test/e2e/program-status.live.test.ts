// Dirigo sends OSC 7501 only where the CLI's own would not show how a turn ended.
import { expect, test } from 'vitest';
import { driverOf } from '../harness/drivers/index.ts';
import { withSandbox } from '../harness/sandbox.ts';
import { createSession } from '../harness/session.ts';
import { plainTurn } from '../scenarios/steps.ts';

const senderOf = (report) =>
  report.includes('id=dirigo/') ? 'Dirigo, under an id' : report.includes('dirigo=set') ? 'Dirigo' : 'the CLI';

test.each([
  ['claude', {}, 'the CLI'],
  ['claude', { CLAUDE_CODE_DISABLE_TERMINAL_TITLE: '1' }, 'Dirigo'],
  ['claude@2.1.263', {}, 'Dirigo'],
  ['codex', {}, 'the CLI'],
  ['codex@0.153.4', {}, 'Dirigo'],
  ['opencode@2.2.5', {}, 'Dirigo, under an id'],
])('on %s with %j, the one `done` comes from %s', (spec, env, sender) =>
  withSandbox(
    async (sandbox) => {
      const cli = driverOf(spec);
      sandbox.add(cli);
      await sandbox.install(cli);
      const session = createSession(sandbox, cli);
      const senders = [];
      session.tab.terminal.parser.registerOscHandler(7501, (report) => {
        if (report === '?') session.tab.press('\x1b]7501;?\x1b\\');
        if (report.includes('state=done')) senders.push(senderOf(report));
        return true;
      });
      await session.start();
      await plainTurn(session);
      await session.stays();
      expect(senders).toEqual([sender]);
    },
    { env },
  ),
);
