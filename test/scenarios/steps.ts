// What several scenarios do alike.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { answer, call, failure, type Reply } from '../harness/mock/replies.ts';
import type { Session } from '../harness/session.ts';
import { type Cue, gone, KEYS, quote } from '../harness/tab.ts';

/** An answer that stops half way, until `finish`. */
export const slowAnswer = () => answer({ hold: 'during' });

/** Lets a slow answer end, having seen that the mark held until then. */
export async function finish(session: Session, reply: Reply) {
  await reply.requested;
  // OpenCode draws its first answer late, while it starts a highlighter.
  if (session.cli.drawsLate) await session.tab.sees(reply.opening);
  await session.stays();
  reply.release();
  await session.expect('completed', reply.closing);
}

export async function plainTurn(session: Session) {
  const reply = slowAnswer();
  await session.prompt(reply);
  await finish(session, reply);
}

/** Expects a dialog, and lingers: some TUIs ignore keys that come just as one opens. */
export async function dialog(session: Session, reason: 'permission' | 'question' | 'plan' = 'permission') {
  await session.expect('waiting', session.cli.cues[reason], reason);
  await session.stays(600);
}

/** Sends a prompt whose first reply is held, so that `running` is seen on the screen before it. */
export async function promptThen(session: Session, first: Reply, ...rest: Reply[]) {
  first.hold = 'before';
  await session.prompt(first, ...rest);
  await first.requested;
  await session.stays();
  first.release();
}

/** Goes as far as a permission dialog for a command that runs until told to end. */
export async function askPermission(session: Session, ...rest: Reply[]) {
  const work = session.sandbox.work(`build-${session.cli.name}`);
  await promptThen(session, call(session.cli.tools.guarded(work.command)), ...rest);
  await dialog(session);
  return work;
}

/** Approves. The mark must move at the key press, while the tool still runs. */
export async function approve(session: Session, work) {
  await session.cli.keys.approve(session.tab);
  await session.expect('running', gone(session.cli.cues.permission));
  await work.started();
  await session.stays();
  work.finish();
}

export async function approvedTurn(session: Session) {
  const reply = slowAnswer();
  await approve(session, await askPermission(session, reply));
  await finish(session, reply);
}

export async function interrupt(session: Session, cue: Cue = session.cli.cues.interrupted) {
  await session.stays();
  await session.cli.keys.interrupt(session.tab);
  await session.expect('interrupted', cue);
}

export async function interruptedTurn(session: Session, cue?: Cue) {
  const reply = slowAnswer();
  await session.prompt(reply);
  await session.tab.sees(reply.opening);
  await interrupt(session, cue);
}

export async function failedTurn(session: Session, status = 400, reason = 'error', cue = session.cli.cues.failed) {
  await promptThen(session, failure(status, status === 429 ? { retryAfterMs: 100 } : {}));
  await session.expect('failed', cue, reason);
}

/** Plays a turn, and then `/compact` as far as its request for `summary`. */
export async function startCompaction(session: Session, summary: Reply) {
  await plainTurn(session);
  await session.tab.sees(gone(session.cli.cues.busy));
  session.model.aside(session.cli.isCompaction, summary);
  await session.tab.submit('/compact');
  await session.expect('running', await summary.requested);
  await session.stays();
}

/** Starts a `!` command that runs until told to end. */
export async function startShell(session: Session, cue: Cue = session.cli.cues.busy) {
  const work = session.sandbox.work();
  await session.cli.keys.shell(session.tab, work.command);
  await session.expect('running', cue);
  await work.started();
  return work;
}

/** Plays a `!` command to its end. The screen shows `cue` while it runs. */
export async function shellCommand(session: Session, cue: Cue = session.cli.cues.busy) {
  const work = await startShell(session, cue);
  await session.stays();
  work.finish();
  await session.expect('completed', gone(cue));
}

/** Interrupts a `!` command. The screen shows `cue` while it runs. */
export async function interruptShell(session: Session, cue: Cue = session.cli.cues.busy) {
  await startShell(session, cue);
  await interrupt(session, gone(cue));
}

/** Goes as far as a headless run's held request. Where it prints nothing, that request stands for the screen. */
async function startHeadless(session: Session, reply: Reply, args: string[]) {
  session.launch([...session.cli.headless(session.model.script(reply)), ...args]);
  await session.expect('running', session.cli.cues.headlessBusy ?? (await reply.requested));
  await reply.requested;
  await session.stays();
}

export async function runHeadless(session: Session, reply: Reply, outcome: string, args: string[] = []) {
  await startHeadless(session, reply, args);
  reply.release();
  await session.expect(outcome, outcome === 'failed' ? session.cli.cues.failed : reply.closing);
  await session.tab.sees(session.exited);
  assert.equal(session.exited.exec(session.tab.screen())[1] === '0', outcome === 'completed');
}

export async function interruptHeadless(session: Session, args: string[] = []) {
  await startHeadless(session, answer({ hold: 'before' }), args);
  session.tab.press(KEYS.ctrlC);
  await session.expect('interrupted', session.exited);
}

/** Starts the CLI at its question whether to trust the folder, accepts, and plays a turn. */
export async function trustFolder(session: Session, cue: Cue, keys = KEYS.enter) {
  session.launch(session.cli.command);
  await session.expect('waiting', cue);
  await session.stays(600);
  session.tab.press(keys);
  await session.expect('cleared', gone(cue));
  await session.cli.ready(session.tab);
  await plainTurn(session);
}

export async function exit(session: Session) {
  await session.stays();
  await session.cli.keys.exit(session.tab);
  await session.expect('cleared', session.exited);
}

/** The replies with which a parent starts a subagent that gets `replies`. */
export const delegate = ({ cli, model }: Session, ...replies: Reply[]) =>
  cli.tools.subagent(model.script(...replies)).map((tool) => call(tool));

/** A tool's command that runs these agents in turn, and then makes the file `finished`. */
export function agentsScript({ sandbox }: Session, ...commands: string[][]) {
  // Codex's login shell resets the PATH, and some CLIs keep their model's settings from their tools.
  const variables = Object.entries(sandbox.env).filter(([name]) => /^PATH$|_(KEY|BASE_URL|OFFLINE)$/.test(name));
  const lines = [
    ...variables.map(([name, value]) => `export ${name}=${quote(value)}`),
    ...commands.map((words) => `${words.map(quote).join(' ')} </dev/null`),
  ];
  sandbox.write(join(sandbox.project, 'agents.sh'), `#!/bin/sh\n${lines.join('\n')}\n: > finished\n`, 0o755);
  return './agents.sh';
}

/** Sends the prompt that the user's hook refuses. */
export async function refusedPrompt(session: Session) {
  await session.expect('running', await session.tab.submit('forbidden'));
  await session.expect('interrupted', 'Not that.');
  await session.stays();
}
