// Copilot's files are internal, so the plugin must cope when they change.
import { appendFileSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copilot } from '../../harness/drivers/copilot.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { createSession, startSession } from '../../harness/session.ts';
import { gone } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';
import { finish, plainTurn, slowAnswer } from '../../scenarios/steps.ts';

test('a bad line is skipped, and a file that is replaced mid-turn clears the tab until the turn ends', () =>
  withSandbox(async (sandbox) => {
    const session = await startSession(sandbox, copilot());
    const reply = slowAnswer();
    await session.prompt(reply);
    await until(() => sandbox.log().includes('"working":true'), 'Copilot said that it works');
    await session.tab.sees(reply.opening);
    const folder = join(sandbox.env.COPILOT_HOME, 'session-state');
    const file = join(
      folder,
      readdirSync(folder).find((name) => !name.startsWith('.')),
      'events.jsonl',
    );
    appendFileSync(file, '{"half": \r\n\n');
    await until(() => sandbox.log().includes('unknown format'), 'the log named the bad line');
    await session.stays();

    writeFileSync(`${file}.new`, readFileSync(file));
    renameSync(`${file}.new`, file);
    await session.expect('cleared', performance.now());
    await finish(session, reply);
  }));

test('with session files that it cannot find, turns still show, and an interrupt clears the tab', () =>
  withSandbox(async (sandbox) => {
    const follower = join(sandbox.repo, 'marketplace/copilot/follower.mjs');
    sandbox.write(follower, readFileSync(follower, 'utf8').replaceAll('events.jsonl', 'renamed.jsonl'));
    const session = await startSession(sandbox, copilot());
    const { cli, tab } = session;
    await plainTurn(session);
    await tab.sees(gone(cli.cues.busy));
    const reply = slowAnswer();
    await tab.submit(sandbox.model.script(reply));
    await until(() => tab.states().length === 3, 'the second turn showed');
    await cli.keys.interrupt(tab);
    await until(() => tab.states().length === 4, 'the interrupt showed');
    expect(tab.states()).toEqual(['running', 'completed', 'running', 'cleared']);
  }));

test('two tabs in one folder, which share the list of sessions, each show their own', () =>
  withSandbox(async (sandbox) => {
    const first = await startSession(sandbox, copilot());
    const reply = slowAnswer();
    await plainTurn(first);
    const second = await createSession(sandbox, copilot()).start();
    await second.prompt(reply);
    await first.stays(1000);
    await finish(second, reply);
    await first.stays();
  }));
