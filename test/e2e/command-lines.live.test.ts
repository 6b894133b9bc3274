import { join } from 'node:path';
import { test } from 'vitest';
import { codex } from '../harness/drivers/codex.ts';
import { grok } from '../harness/drivers/grok.ts';
import { opencode } from '../harness/drivers/opencode.ts';
import { answer } from '../harness/mock/replies.ts';
import { withSandbox } from '../harness/sandbox.ts';
import { createSession } from '../harness/session.ts';
import { KEYS } from '../harness/tab.ts';
import { finish, slowAnswer } from '../scenarios/steps.ts';

test.each([
  ['grok', ['make the agent headless'], grok()],
  ['codex', ['exec the plan in TODO.md'], codex()],
  // OpenCode 1.19 accepts `-i` but ignores it.
  ['opencode', ['run', '-i', 'tidy the shop'], opencode('1.15.13')],
])('%s %j is an interactive session, with marks and a clear at exit', (_, args, cli) =>
  withSandbox(async (sandbox) => {
    sandbox.add(cli);
    await sandbox.install(cli);
    const [session, reply] = [createSession(sandbox, cli), slowAnswer()];
    // A CLI also sends the prompt when it asks for a title, but then with one tool at most.
    sandbox.model.aside((body) => body.tools?.length > 1 && JSON.stringify(body).includes(args.at(-1)), reply);
    session.launch([...cli.command, ...args]);
    // Codex asks whether to trust the hooks before it sends the prompt.
    if (cli.name === 'codex') await cli.ready(session.tab);
    await reply.requested;
    await session.expect('running', performance.now());
    reply.release();
    await session.expect('completed', reply.closing);
    await session.stays();
    await cli.keys.exit(session.tab);
    // There the first Enter only accepts the completion of `/exit`.
    if (args.includes('-i')) await session.stays().then(() => session.tab.press(KEYS.enter));
    await session.expect('cleared', session.exited);
  }),
);

test('grok --prompt-file is headless, and leaves its outcome', () =>
  withSandbox(async (sandbox) => {
    const cli = grok();
    sandbox.add(cli);
    await sandbox.install(cli);
    const [session, reply] = [createSession(sandbox, cli), answer({ hold: 'before' })];
    sandbox.write(join(sandbox.project, 'x'), sandbox.model.script(reply));
    session.launch(['grok', '--prompt-file', 'x']);
    await session.expect('running', await reply.requested);
    await finish(session, reply);
    await session.tab.sees(session.exited);
    await session.stays();
  }));
