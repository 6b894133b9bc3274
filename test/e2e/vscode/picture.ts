// Takes the screenshot in the extension's README, with real agents: `tsx test/harness/run.ts --exec <this file>`.
// Given a theme and a file, such as `"Light Modern" light.png`, it writes that file instead.
import { join } from 'node:path';
import { driverOf } from '../../harness/drivers/index.ts';
import { answer, call } from '../../harness/mock/replies.ts';
import { DIRIGO, ROOT } from '../../harness/paths.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { addEditor, setSettings, startEditor } from './editor.ts';

const [theme = 'Dark Modern', path = join(ROOT, 'packages/vscode-extension/screenshot.png')] = process.argv.slice(2);
const [claude, codex, opencode] = ['claude', 'codex', 'opencode'].map(driverOf);

await withSandbox(async (sandbox) => {
  sandbox.project = join(sandbox.home, 'shop');
  addEditor(sandbox);
  setSettings(sandbox, { 'workbench.colorTheme': theme, 'terminal.integrated.fontSize': 12 });
  for (const cli of [claude, codex, opencode]) sandbox.add(cli);
  await sandbox.exec(['git', 'init', '-q', '-b', 'payments', sandbox.project]);
  await sandbox.exec(['node', DIRIGO, 'setup', '--yes']);
  const editor = await startEditor(sandbox, { viewport: { width: 1200, height: 520 }, scale: 1.5 });
  try {
    const window = await editor.open();
    await window.openView();
    const { mouse } = window.page;
    const { x, width } = await window.page.locator('.part.sidebar').boundingBox();
    await mouse.move(x + width, 300);
    await mouse.down();
    await mouse.move(x + 420, 300);
    await mouse.up();
    await mouse.move(200, 400);
    await window.newTerminal();
    await window.command('maximize');
    const replies = new Map([
      [codex, call(codex.tools.guarded('npm test'))],
      [opencode, answer()],
      [claude, answer()],
    ]);
    for (const [index, [cli, reply]] of [...replies].entries()) {
      await window.newTerminal();
      const tab = window.asTab(index + 1, cli.name);
      await window.enter(cli.command.join(' '));
      await cli.ready(tab);
      reply.hold = 'before';
      await tab.submit(sandbox.model.script(reply));
      await reply.requested;
      await tab.sees(cli.cues.busy);
    }
    replies.get(opencode).release();
    replies.get(codex).release();
    await window.hasMarks('- ◆ ✓ ●');
    await window.waitFor(() => window.shown().notices.length > 0, 'a notification');
    await window.page.screenshot({ path, animations: 'disabled' });
  } finally {
    await editor.close();
  }
});
