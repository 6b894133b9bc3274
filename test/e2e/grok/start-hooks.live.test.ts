import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addStartHooks, grok } from '../../harness/drivers/grok.ts';
import { git, serveGit } from '../../harness/git-server.ts';
import { helpersOf } from '../../harness/helpers.ts';
import { answer, call } from '../../harness/mock/replies.ts';
import { isLinux, needs } from '../../harness/needs.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { createSession, startSession } from '../../harness/session.ts';
import { gone } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';
import { reviewThenAsk } from '../../scenarios/grok.ts';
import { interrupt, startCompaction } from '../../scenarios/steps.ts';

const cli = grok(undefined, 'with its start hooks');

test("`/compact` shows before Grok's log has it, and a review is not taken for a dialog after `/new` too", () =>
  withSandbox(async (sandbox) => {
    const session = await startSession(sandbox, cli, { autoMode: true });
    await startCompaction(session, answer({ hold: 'before' }));
    await until(() => sandbox.log().match(/"by":"compaction"/g).length === 2, 'the hook and the log both reported it');
    await interrupt(session, 'Compaction cancelled');
    await session.stays();
    await cli.keys.reset(session.tab);
    await session.expect('cleared', gone('Worked for'));
    await reviewThenAsk(session);
  }));

test("a review is not taken for a dialog in a leader's second tab, and the first is not marked", () =>
  withSandbox(async (sandbox) => {
    const first = await startSession(sandbox, cli, { autoMode: true, leader: true });
    await reviewThenAsk(await createSession(sandbox, cli).start());
    expect(first.tab.packets).toEqual([]);
  }));

test('the start hooks find a plugin that was installed from a git URL, in a folder with any name', () =>
  withSandbox(
    async (sandbox) => {
      sandbox.add(cli, { autoMode: true });
      git(sandbox.repo, 'init', '-q');
      git(sandbox.repo, 'add', '.');
      git(sandbox.repo, 'commit', '-m', 'Add the plugins');
      const remote = await serveGit(sandbox.repo);
      try {
        await sandbox.exec(['grok', 'plugin', 'install', `${remote.url}#marketplace/grok`, '--trust']);
      } finally {
        remote.close();
      }
      await addStartHooks(sandbox);
      await reviewThenAsk(await createSession(sandbox, cli).start());
    },
    { name: "it's 日本" },
  ));

test.runIf(isLinux() && needs('bwrap'))("a sandboxed Grok's start hooks go to its own follower", () =>
  withSandbox(async (sandbox) => {
    sandbox.add(cli, { autoMode: true });
    await sandbox.install(cli);
    await reviewThenAsk(await createSession(sandbox, cli).start(['--sandbox', 'workspace']));
    expect(readdirSync(sandbox.home, { recursive: true }).filter((path) => /dirigo-grok/.test(path))).toEqual([]);
  }),
);

test('left behind by the plugin, they start nothing and show nothing', () =>
  withSandbox(async (sandbox) => {
    sandbox.add(cli);
    await addStartHooks(sandbox);
    const { tab } = await createSession(sandbox, cli).start();
    await tab.submit(sandbox.model.script(call(cli.tools.guarded(sandbox.work().command))));
    await tab.sees(cli.cues.permission);
    cli.keys.deny(tab);
    await tab.sees(cli.cues.denied);
    expect(tab.screen()).not.toMatch(/hook/i);
    expect([tab.packets, helpersOf(sandbox), sandbox.log()]).toEqual([[], [], '']);
  }));
