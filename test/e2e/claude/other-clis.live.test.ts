// Grok runs Claude Code's hooks, and Codex installs its plugins.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { claude } from '../../harness/drivers/claude.ts';
import { codex } from '../../harness/drivers/codex.ts';
import { grok } from '../../harness/drivers/grok.ts';
import { answer } from '../../harness/mock/replies.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { createSession, startSession } from '../../harness/session.ts';
import { KEYS } from '../../harness/tab.ts';
import { sleep, until } from '../../harness/until.ts';

const F2 = '\x1bOQ';

async function expectSilence({ sandbox, tab }) {
  const reply = answer();
  await tab.submit(sandbox.model.script(reply));
  await tab.sees(reply.closing);
  await until(() => sandbox.log().includes('silent: another CLI ran this hook'), 'a hook of the plugin ran');
  // Grok prints a hook's failure after the answer.
  await sleep(1000);
  expect(tab.packets).toEqual([]);
  expect(tab.screen()).not.toMatch(/hook.*(fail|error)|(fail|error).*hook|env var/i);
}

// As when it was started from a Claude Code session.
const inherited = { env: { CLAUDE_PID: `${process.pid}`, CLAUDE_CODE_ENTRYPOINT: 'cli' } };

test('in Grok the hooks are silent after `/reload-plugins`', () =>
  withSandbox(async (sandbox) => {
    sandbox.add(claude());
    await sandbox.install(claude());
    sandbox.add(grok());
    const session = await createSession(sandbox, grok()).start();
    await session.tab.submit('/reload-plugins');
    await session.tab.sees(/reloaded/i);
    await expectSilence(session);
  }, inherited));

/** With no marketplace of its own in a repository, Codex takes Claude Code's. */
function startCodex(sandbox) {
  rmSync(join(sandbox.repo, '.agents'), { recursive: true });
  return startSession(sandbox, codex());
}

test('Codex, having installed the plugin, refuses its hooks for the `modules` beside them', () =>
  withSandbox(async (sandbox) => {
    const { tab } = await startCodex(sandbox);
    const reply = answer();
    await tab.submit(sandbox.model.script(reply));
    await tab.sees(reply.closing);
    tab.press(F2);
    await tab.sees('Warnings');
    // Each warning has a page, and how many others there are depends on the machine.
    const turnPage = () => tab.screen().includes('`modules`') || void tab.press(KEYS.right);
    await until(turnPage, () => `a warning about \`modules\`:\n${tab.screen()}`, undefined, 500);
    expect(tab.packets).toEqual([]);
  }, inherited));

test('the hooks are silent under a Codex that does run them', () =>
  withSandbox(async (sandbox) => {
    const path = join(sandbox.repo, 'marketplace/claude/hooks/hooks.json');
    sandbox.write(path, { hooks: JSON.parse(readFileSync(path, 'utf8')).hooks });
    await expectSilence(await startCodex(sandbox));
  }, inherited));
