import { appendFileSync, copyFileSync, readdirSync, renameSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { grok } from '../../harness/drivers/grok.ts';
import { answer } from '../../harness/mock/replies.ts';
import { DIRIGO } from '../../harness/paths.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { startSession } from '../../harness/session.ts';
import { gone } from '../../harness/tab.ts';
import { loadHooks } from '../../scenarios/grok.ts';
import {
  askPermission,
  failedTurn,
  finish,
  interrupt,
  interruptedTurn,
  plainTurn,
  slowAnswer,
} from '../../scenarios/steps.ts';

const cli = grok();
const HUGE = 500 * 1024 * 1024;

function fileOf({ env }, name: string) {
  const paths = readdirSync(env.GROK_HOME, { recursive: true, encoding: 'utf8' });
  return join(
    env.GROK_HOME,
    paths.find((path) => path.endsWith(`/${name}`)),
  );
}

/** Returns what `dirigo doctor` prints, whatever its exit code. */
const doctor = async (sandbox) => (await sandbox.exec(['node', DIRIGO, 'doctor']).catch((error) => error)).stdout;
const UNREADABLE = /cannot read the newest session's format: .*events\.jsonl/;

/** Grok keeps writing to the file that it opened, so the path shows none of its lines from now on. */
function replace(path: string) {
  copyFileSync(path, `${path}.copy`);
  renameSync(`${path}.copy`, path);
}

/** Damages `events.jsonl` in the middle of an answer. */
async function damage(session, harm: (path: string) => void) {
  const reply = slowAnswer();
  await session.prompt(reply);
  await session.tab.sees(reply.opening);
  harm(fileOf(session.sandbox, 'events.jsonl'));
  await session.expect('cleared', performance.now());
  return reply;
}

test('a session file that is truncated, or grows to 500 MB, clears the tab until the next line that makes sense, and so does one that a copy replaces', () =>
  withSandbox(async (sandbox) => {
    const session = await startSession(sandbox, cli);
    for (const size of [0, HUGE]) {
      await finish(session, await damage(session, (path) => truncateSync(path, size)));
      await session.tab.sees(gone(cli.cues.busy));
    }
    await plainTurn(session);
    expect(await doctor(sandbox)).not.toMatch(UNREADABLE);

    const reply = await damage(session, replace);
    reply.release();
    await session.tab.sees(reply.closing);
    await session.stays(600);
  }));

test("Grok's log may be trimmed or 500 MB long, and an early interrupt still shows", () =>
  withSandbox(async (sandbox) => {
    const session = await startSession(sandbox, cli);
    for (const size of [0, HUGE]) {
      const reply = answer({ hold: 'before' });
      await session.prompt(reply);
      await reply.requested;
      truncateSync(fileOf(sandbox, 'unified.jsonl'), size);
      await interrupt(session, gone(cli.cues.busy));
      // The prompt is back in the editor.
      session.tab.press('\x15');
    }
  }));

test('in an unknown format the tab is cleared, doctor reports it, and the hooks carry on once loaded', () =>
  withSandbox(async (sandbox) => {
    const session = await startSession(sandbox, cli);
    await plainTurn(session);
    expect(await doctor(sandbox)).not.toMatch(UNREADABLE);
    const file = fileOf(sandbox, 'events.jsonl');
    replace(file);
    appendFileSync(file, '{"time":1,"kind":"turn"}\n');
    await session.expect('cleared', performance.now());
    expect(await doctor(sandbox)).toMatch(UNREADABLE);

    await loadHooks(session);
    const reply = slowAnswer();
    const work = await askPermission(session, reply);
    work.finish();
    cli.keys.approve(session.tab);
    // No hook runs with a tool call, so the approval shows only at the turn's end.
    await session.tab.sees(reply.opening);
    reply.release();
    await session.expect('completed', reply.closing);
    for (const turn of [interruptedTurn, failedTurn]) {
      await session.tab.sees(gone(cli.cues.busy));
      await turn(session);
    }
  }));
