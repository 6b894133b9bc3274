import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { grok } from '../../harness/drivers/grok.ts';
import { answer, call, failure } from '../../harness/mock/replies.ts';
import { ROOT } from '../../harness/paths.ts';
import { KEYS } from '../../harness/tab.ts';
import { AGENTS, bridged } from './peer.ts';
import { grokTest } from './tapped-grok.ts';

const EXAMPLE = join(ROOT, 'packages/acp-adapter/examples/ask.ts');
const NODE = ['node', '--import', join(ROOT, 'node_modules/tsx/dist/loader.mjs')];

test('the docs show the example as it is run', () => {
  expect(readFileSync(join(ROOT, 'packages/acp-adapter/README.md'), 'utf8')).toContain(readFileSync(EXAMPLE, 'utf8'));
});

grokTest('the example asks for approval, stops at Ctrl-C, and names a failure', async (sandbox, script) => {
  const tab = sandbox.openTab();
  const scratch = join(sandbox.project, 'scratch');
  mkdirSync(scratch);
  const last = answer();
  let exited = tab.run([...NODE, EXAMPLE, script(call(grok().tools.guarded('rm -rf scratch')), last)]);
  await tab.sees('rm -rf scratch`? [y/N]');
  tab.press(`y${KEYS.enter}`);
  await tab.sees(exited);
  expect(tab.screen()).toContain(`${last.closing}\ncompleted, 30 tokens\n[run 1, exit 0]`);
  expect(existsSync(scratch)).toBe(false);

  const endless = answer({ hold: 'during' });
  exited = tab.run([...NODE, EXAMPLE, script(endless)]);
  await tab.sees(endless.opening);
  tab.press(KEYS.ctrlC);
  await tab.sees(exited);
  expect(tab.screen()).toContain('interrupted, 0 tokens\n[run 2, exit 0]');

  await tab.sees(tab.run([...NODE, EXAMPLE, script(failure(401))]));
  expect(tab.screen()).toMatch(/failed \(auth\): Unauthorized.*\[run 3, exit 1\]/s);
});

grokTest('a client whose command is the bridge marks its own tab', async (sandbox, script) => {
  const client = join(sandbox.project, 'client.mjs');
  sandbox.write(
    client,
    `import { createGrokSession } from ${JSON.stringify(join(ROOT, 'packages/acp-adapter/src/index.ts'))};
    const grok = createGrokSession({ command: ${JSON.stringify(bridged(AGENTS.grok))} });
    await grok.prompt('${script(answer())}');
    await grok.close();`,
  );
  const tab = sandbox.openTab();
  await tab.sees(tab.run([...NODE, client]));
  expect(tab.states()).toEqual(['running', 'completed', 'cleared']);
});
