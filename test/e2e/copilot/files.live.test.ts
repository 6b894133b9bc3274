// Copilot's files are internal, so the plugin must cope when they change.
import { appendFileSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copilot } from '../../harness/drivers/copilot.ts';
import { followersOf } from '../../harness/helpers.ts';
import { answer } from '../../harness/mock/replies.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { createSession, startSession } from '../../harness/session.ts';
import { gone } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';
import { escapeTwice } from '../../scenarios/copilot.ts';
import { finish, plainTurn, slowAnswer } from '../../scenarios/steps.ts';

function sessionFile(sandbox) {
  const folder = join(sandbox.env.COPILOT_HOME, 'session-state');
  const id = readdirSync(folder).find((name) => !name.startsWith('.'));
  return join(folder, id, 'events.jsonl');
}

test('a bad line is skipped, and a file that is replaced mid-turn clears the tab until the turn ends', () =>
  withSandbox(async (sandbox) => {
    const session = await startSession(sandbox, copilot());
    const reply = slowAnswer();
    await session.prompt(reply);
    await until(() => sandbox.log().includes('"working":true'), 'Copilot said that it works');
    await session.tab.sees(reply.opening);
    const file = sessionFile(sandbox);
    appendFileSync(file, '{"half": \r\n\n');
    await until(() => sandbox.log().includes('unknown format'), 'the log named the bad line');
    await session.stays();

    writeFileSync(`${file}.new`, readFileSync(file));
    renameSync(`${file}.new`, file);
    await session.expect('cleared', performance.now());
    await finish(session, reply);
  }));

test('a prompt that is taken back shows as interrupted, also when the follower reads the rewritten file late', () =>
  withSandbox(async (sandbox) => {
    const session = await startSession(sandbox, copilot());
    await session.prompt(answer({ hold: 'before' }));
    await session.tab.sees('edit prompt');
    await until(() => sandbox.log().includes('"callsModel":true'), 'the follower read the turn');
    const [{ pid }] = followersOf(sandbox);
    process.kill(pid, 'SIGSTOP');
    try {
      await escapeTwice(session);
      const text = () => readFileSync(sessionFile(sandbox), 'utf8');
      await until(() => !text().includes('"user.message"') && text().includes('usage_checkpoint'), 'a later line');
    } finally {
      process.kill(pid, 'SIGCONT');
    }
    await session.expect('interrupted', performance.now());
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
