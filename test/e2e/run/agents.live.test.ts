// `dirigo run` around the real Claude Code and Codex, which report by themselves.
import { describe, expect, test } from 'vitest';
import { claude } from '../../harness/drivers/claude.ts';
import { codex } from '../../harness/drivers/codex.ts';
import { failure } from '../../harness/mock/replies.ts';
import { needs } from '../../harness/needs.ts';
import { DIRIGO } from '../../harness/paths.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { createSession } from '../../harness/session.ts';
import { until } from '../../harness/until.ts';
import { approvedTurn, askPermission, exit, promptThen } from '../../scenarios/steps.ts';
import { addTmux } from '../tmux/server.ts';

const wrap = ['node', DIRIGO, 'run', '--'];
const STATES = ['running', 'waiting', 'running', 'completed', 'running', 'failed', 'running', 'waiting', 'interrupted'];
/** A write that tmux refuses is made again, so the log cannot say how many it took. */
const COUNT_CHANGES = `set-hook -g after-set-option { if -F '#{@dirigo_change}' { set -gaF @taken '#{@dirigo_change},' } }`;

/** All five states, each judged against the screen. */
async function play(session) {
  await approvedTurn(session);
  await promptThen(session, failure(400));
  await session.expect('failed', session.cli.cues.failed);
  await askPermission(session);
  await session.cli.keys.deny(session.tab);
  await session.expect('interrupted', session.cli.cues.denied);
  await exit(session);
  await session.stays();
}

describe.each([claude(), codex()])('$title under dirigo run', (cli) => {
  test('reports with no plugin, and has its marks in the title', () =>
    withSandbox(async (sandbox) => {
      sandbox.add(cli);
      const session = createSession(sandbox, cli);
      const marks: string[] = [];
      session.tab.terminal.onTitleChange((title) => marks.push(/^[●◆✓✗■]/.exec(title)?.[0]));
      await play(await session.start([], { wrap }));
      expect(marks.filter((mark, index) => mark !== marks[index - 1]).join('')).toBe('●◆●✓●✗●◆■');
    }));

  test.runIf(needs('tmux'))('with its plugin, in tmux, has each change passed on once', () =>
    withSandbox(async (sandbox) => {
      sandbox.add(cli);
      await sandbox.install(cli);
      const tab = sandbox.openTab();
      const shell = "PS1='[run $RUN, exit $?] ' exec sh -i";
      sandbox.write(
        `${sandbox.home}/.tmux.conf`,
        `set -g allow-passthrough on\nset -s escape-time 0\n${COUNT_CHANGES}\n`,
      );
      addTmux(sandbox);
      tab.run(['tmux', '-S', `${sandbox.root}/tmux`, 'new-session', shell]);
      await until(() => /\[0\] 0:/.test(tab.screen()), 'tmux started');
      const session = createSession(sandbox, cli, tab);
      await session.start([], { wrap });
      // Codex itself reports its dialog about trusting the hooks.
      const opening = cli.name === 'codex' ? ['waiting', 'cleared'] : [];
      await until(() => `${tab.states()}` === `${opening}`, `the tab showed [${opening}]`);
      tab.packets.length = 0;
      await play(session);

      expect(tab.states()).toEqual([...STATES, 'cleared']);
      const log = sandbox.log();
      expect(log).toMatch(/ run read 777;.*"waiting"/);
      const writers = [...log.matchAll(/^\S+ (\S+) write tmux .*@dirigo_change/gm)];
      expect(new Set(writers.map(([, who]) => who))).toEqual(new Set(['run']));
      const { stdout } = await sandbox.exec(['tmux', '-S', `${sandbox.root}/tmux`, 'show', '-gv', '@taken']);
      expect(stdout.trim()).toBe([...opening.slice(0, 1), ...STATES].map((state) => `${state} ${cli.name},`).join(''));
    }),
  );
});
