// Makes docs/tmux.png: the four real CLIs in tmux, against the mock model. Needs tmux and Chromium.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { startFourAgents } from '../../test/e2e/tmux/four-agents.ts';
import { answer, failure, reply } from '../../test/harness/mock/replies.ts';
import { ROOT } from '../../test/harness/paths.ts';
import { withSandbox } from '../../test/harness/sandbox.ts';
import { sleep } from '../../test/harness/until.ts';

const SIZE = { cols: 86, rows: 22 };
const PROMPT = 'Add a currency column to the orders table';
const THEME = [
  'set -g status-style bg=colour236,fg=colour252',
  "set -g window-status-format ' #W  '",
  "set -g window-status-current-format '#[bold] #W*  '",
  "set -g status-right ''",
];

/** Grok asks this of a folder inside the home. */
async function beforeReady(cli, tab) {
  if (cli.name !== 'grok') return;
  await tab.sees('Do you trust');
  await sleep(500);
  tab.press('y');
}

/** Gives all that tmux sent to its terminal. */
async function play(sandbox) {
  // Inside the home, so that the CLIs show it as ~/shop.
  sandbox.project = join(sandbox.home, 'shop');
  mkdirSync(sandbox.project);
  const { tab, goTo, tmux } = await startFourAgents(sandbox, { theme: THEME, beforeReady, ...SIZE });
  await tmux('kill-window', '-t', 'main:0');

  const held = { hold: 'before' } as const;
  const replies = { codex: answer(held), opencode: answer(held), grok: failure(400, held) };
  for (const [name, scripted] of Object.entries(replies)) {
    await goTo(name);
    await tab.submit(sandbox.model.script(scripted));
    await scripted.requested;
  }
  const claude = await goTo('claude');
  sandbox.model.aside(
    (body) => body.tools?.length > 0 && JSON.stringify(body.messages ?? '').includes(PROMPT),
    reply({ opening: 'The column needs a migration.', tools: [claude.tools.guarded('npm run migrate')] }),
  );
  await tab.submit(PROMPT);
  replies.opencode.release();
  replies.grok.release();
  await tab.sees(claude.cues.permission);
  await tab.shows(/◆ +claude.*● +codex.*✓ +opencode.*✗ +grok.*1 waiting/, 15_000);
  await sleep(1000);
  assert.doesNotMatch(tab.screen(), /dirigo-test|\/tmp\//, 'A path of this machine is on the screen');
  // DejaVu has no glyph for Claude Code's corner.
  return tab.chunks.map(({ data }) => data.replaceAll('⎿', '└')).join('');
}

async function draw(output: string, path: string) {
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath });
  const page = await browser.newPage({ deviceScaleFactor: 2 });
  const frame = 'display:inline-block;padding:14px;border-radius:10px;background:#16181d';
  await page.setContent(`<div id="frame" style="${frame}"><div id="screen"></div></div>`);
  await page.addStyleTag({ path: join(ROOT, 'node_modules/@xterm/xterm/css/xterm.css') });
  await page.addScriptTag({ path: join(ROOT, 'node_modules/@xterm/xterm/lib/xterm.js') });
  const options = { ...SIZE, fontFamily: 'DejaVu Sans Mono, Menlo', fontSize: 15, theme: { background: '#16181d' } };
  await page.evaluate(`{
    const terminal = new Terminal(${JSON.stringify(options)});
    terminal.open(document.getElementById('screen'));
    new Promise((done) => terminal.write(${JSON.stringify(output)}, done));
  }`);
  await page.locator('#frame').screenshot({ path, omitBackground: true });
  await browser.close();
}

await draw(await withSandbox(play), join(ROOT, 'docs/tmux.png'));
console.log('Wrote docs/tmux.png');
