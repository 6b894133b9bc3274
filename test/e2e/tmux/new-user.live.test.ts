import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { processes } from '@dirigo/reporter/node';
import { expect, test } from 'vitest';
import { answer, call, failure } from '../../harness/mock/replies.ts';
import { needs } from '../../harness/needs.ts';
import { DIRIGO } from '../../harness/paths.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { until } from '../../harness/until.ts';
import { startAllAgents } from './all-agents.ts';
import { NO_MARK } from './server.ts';
import { PATIENT } from './with-plugin.ts';

const NEW_USER = { env: { LC_DIRIGO_ACTIVITY: '' } };

test.runIf(needs('tmux'))('after setup and the tmux line each real CLI marks its window, and remove undoes it', () =>
  withSandbox(async (sandbox) => {
    const { tab, goTo, tmux, format } = await startAllAgents(sandbox);
    const ask = (...replies) => tab.submit(sandbox.model.script(...replies));
    const held = { hold: 'before' } as const;
    const claude = await goTo('claude');
    const replies = {
      claude: Object.assign(call(claude.tools.guarded(sandbox.work().command)), held),
      codex: answer(held),
      opencode: answer(held),
      grok: failure(400, held),
    };
    for (const [name, reply] of Object.entries(replies)) {
      await goTo(name);
      await ask(reply);
      await tab.shows(new RegExp(`● \\d:${name}`));
    }

    await tmux('select-window', '-t', 'main:0');
    for (const name of ['claude', 'opencode', 'grok']) replies[name].release();
    await tab.shows(/◆ 1:claude +● 2:codex +✓ 3:opencode +✗ 4:grok.* ◆ 1 waiting/);

    tab.press('\x02A');
    await tab.sees(claude.cues.permission);
    await tab.shows(/◆ 1:claude\*/);
    await (await goTo('codex')).keys.interrupt(tab);
    await tab.shows(/■ 2:codex/);

    // Claude Code and OpenCode have no helper that could clear up after them.
    for (const name of ['claude', 'opencode']) {
      const pid = Number(await format(`main:${name}`, '#{@dirigo_pid}'));
      expect(processes.get(pid).command).toContain(name);
      process.kill(pid, 'SIGKILL');
      await until(() => !processes.get(pid), `${name} ended`);
    }
    await (await goTo('grok')).keys.exit(tab);
    await (await goTo('codex')).keys.exit(tab);
    await tab.shows(NO_MARK);
    expect(tab.packets).toEqual([]);

    const env = { ...sandbox.env, TMUX: `${join(sandbox.root, 'tmux')},0,0` };
    await sandbox.exec(['node', DIRIGO, 'remove'], { env });
    const settings = () => tmux('show', '-gH', ';', 'show', '-gwH', ';', 'show', '-s', ';', 'list-keys');
    await expect.poll(settings, PATIENT).not.toContain('@dirigo');
    expect(existsSync(join(sandbox.home, '.local/share/dirigo'))).toBe(false);
  }, NEW_USER),
);
