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
  addEditor(sandbox);
  setSettings(sandbox, { 'workbench.colorTheme': theme, 'terminal.integrated.fontSize': 12 });
  for (const cli of [claude, codex, opencode]) sandbox.add(cli);
  await sandbox.exec(['git', 'init', '-q', '-b', 'payments']);
  await sandbox.exec(['node', DIRIGO, 'setup', '--yes']);
  const editor = await startEditor(sandbox, { viewport: { width: 1100, height: 520 }, scale: 1.5 });
  try {
    const window = await editor.open();
    await window.openView();
    const replies = new Map([
      [codex, call(codex.tools.guarded('npm test'))],
      [opencode, answer()],
      [claude, answer()],
    ]);
    for (const [index, [cli, reply]] of [...replies].entries()) {
      await window.newTerminal();
      if (index === 0) await window.command('maximize');
      const tab = window.asTab(index, cli.name);
      await window.enter(cli.command.join(' '));
      await cli.ready(tab);
      reply.hold = 'before';
      await tab.submit(sandbox.model.script(reply));
      await reply.requested;
    }
    replies.get(opencode).release();
    replies.get(codex).release();
    await window.hasMarks('◆ ✓ ●');
    await window.waitFor(() => window.shown().notices.length > 0, 'a notification');
    await window.page.screenshot({ path, animations: 'disabled' });
  } finally {
    await editor.close();
  }
});
