import assert from 'node:assert/strict';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '../../test/e2e/tmux/server.ts';
import { driverOf } from '../../test/harness/drivers/index.ts';
import { answer, failure, reply } from '../../test/harness/mock/replies.ts';
import { DIRIGO } from '../../test/harness/paths.ts';
import type { Sandbox } from '../../test/harness/sandbox.ts';
import { quote } from '../../test/harness/tab.ts';
import { sleep } from '../../test/harness/until.ts';

const ROWS = 22;
/** The CLI that works in each folder. The folder also names the window. */
const CAST = { shop: 'claude', api: 'codex', docs: 'opencode', site: 'grok' };
const PROMPTS = {
  shop: 'Add a currency column to the orders table',
  api: 'Find out why the checkout test is slow',
  docs: 'Write the release notes',
  site: 'Fix the links in the footer',
};
/** Each CLI asks the model for a title, and wants it in a form of its own. */
const TITLES = {
  shop: { closing: '{"title":"Order currency"}' },
  api: { closing: '{"title":"Slow checkout"}' },
  docs: { closing: 'Release notes' },
  site: { tools: [{ name: 'session_title', input: { session_title: 'Footer links' } }] },
};
const asksForTitle = (body) => (body.tools?.length ?? 0) <= 1 || Boolean(body.text?.format?.schema?.properties?.title);
const THEME = [
  'set -g base-index 1',
  'set -g status-position top',
  'set -g status-style bg=colour236,fg=colour252',
  "set -g window-status-format ' #W '",
  "set -g window-status-current-format '#[bold] #W* '",
  "set -g status-right ''",
];
/** A person needs this long to take in a change. */
const PAUSE_MS = 1800;
const HELD = { hold: 'before' } as const;

/** Sets Dirigo up as a new user does, and starts each CLI in a tmux window of its own. */
async function startAgents(sandbox: Sandbox) {
  for (const [folder, name] of Object.entries(CAST)) {
    // The folder is inside the home, so that it is shown as ~/shop.
    sandbox.project = join(sandbox.home, folder);
    mkdirSync(sandbox.project);
    sandbox.add(driverOf(name));
  }
  const { stdout } = await sandbox.exec(['node', DIRIGO, 'setup', '--yes', ...Object.values(CAST)]);
  const { attach, tmux, window } = await startServer(sandbox, [...THEME, /run-shell .*/.exec(stdout)[0]]);
  const tab = await attach({ cols: 82, rows: ROWS, env: { LC_DIRIGO_ACTIVITY: undefined } });
  const goTo = (folder: string) => tmux('select-window', '-t', `main:${folder}`).then(() => tab.sees(`${folder}*`));

  for (const [index, [folder, name]] of Object.entries(CAST).entries()) {
    const cli = driverOf(name);
    await window('-k', '-t', `main:${index + 1}`, '-n', folder, '-c', join(sandbox.home, folder));
    await goTo(folder);
    tab.press(`clear; ${cli.command.map(quote).join(' ')}\r`);
    await cli.ready(tab);
  }
  return { tab, goTo };
}

/** Plays the scene. Gives what each of the two terminals was sent, and when the part to show starts and ends. */
export async function play(sandbox: Sandbox) {
  const { tab, goTo } = await startAgents(sandbox);
  const list = sandbox.openTab({ cols: 70, rows: ROWS });
  list.run(['node', DIRIGO, 'watch']);

  const claude = driverOf(CAST.shop);
  // The tool waits until the scene removes its file.
  const migration = join(sandbox.home, 'shop/migrate.sh');
  sandbox.write(migration, '#!/bin/sh\nwhile [ -e "$0" ]; do sleep 0.1; done\necho Migrated\n', 0o755);
  const replies = {
    shop: reply({ ...HELD, opening: 'The column needs a migration.', tools: [claude.tools.guarded('./migrate.sh')] }),
    site: failure(400, HELD),
    docs: answer(HELD),
    api: reply({ opening: 'I am timing each step of the test.\n\n', hold: 'during' }),
  };
  const answerTo = (prompt: string, scripted, isTitle = false) =>
    sandbox.model.aside((body) => asksForTitle(body) === isTitle && JSON.stringify(body).includes(prompt), scripted);
  for (const [folder, scripted] of Object.entries(replies)) {
    await goTo(folder);
    answerTo(PROMPTS[folder], reply(TITLES[folder]), true);
    answerTo(PROMPTS[folder], scripted);
    await tab.submit(PROMPTS[folder]);
    await scripted.requested;
  }
  answerTo(PROMPTS.shop, reply({ opening: 'Orders now have a currency.' }));
  await list.sees(/(running.*\n.*){4}/);
  await sleep(PAUSE_MS);

  async function press(keys: string, shown: RegExp) {
    tab.press(keys);
    await tab.sees(shown);
  }
  const start = performance.now();
  const steps: [act: () => unknown, shown: RegExp][] = [
    [() => {}, /running/],
    [replies.docs.release, /completed.*opencode/],
    [replies.site.release, /failed.*grok/],
    [replies.shop.release, /waiting.*claude/],
    [() => press('\x02a', /> 1 ◆.*proceed/s).then(() => sleep(PAUSE_MS)), /waiting.*claude/],
    [() => press('1', /shop\*/), /waiting.*claude/],
    [() => sleep(PAUSE_MS / 2).then(() => claude.keys.approve(tab)), /running.*claude/],
    [() => rmSync(migration), /completed.*claude/],
  ];
  for (const [act, shown] of steps) {
    await act();
    await list.sees(shown);
    await sleep(PAUSE_MS);
    assert.doesNotMatch(tab.screen() + list.screen(), /dirigo-test|\/tmp\//, 'A path of this machine is on the screen');
  }
  const terminals = Object.entries({ tmux: tab, 'dirigo watch': list }).map(([title, { terminal, chunks }]) => ({
    title,
    size: { cols: terminal.cols, rows: terminal.rows },
    chunks: [...chunks],
  }));
  return { terminals, start, end: performance.now() };
}

export type Recording = Awaited<ReturnType<typeof play>>;
