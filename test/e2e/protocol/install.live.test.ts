import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CACHE, ROOT } from '../../harness/paths.ts';
import { createCheckout, run } from '../packaging/checkout.ts';
import { repack, serveRegistry } from '../packaging/registry.ts';

const PROGRAM = `import { createTracker, type State } from '@dirigo/protocol';
const tracker = createTracker();
tracker.write('\\x1b]7501;state=blocked\\x07');
const state: State | undefined = tracker.mark?.state;
console.log(state);
`;

test("the README's commands install the package from a clone, with its types", async () => {
  const readme = readFileSync(join(ROOT, 'packages/protocol/README.md'), 'utf8');
  const [build, install] = readme.match(/(?<=```sh\n)[^`]+(?=\n```)/g);
  mkdirSync(CACHE, { recursive: true });
  // The clone is on the repository's disk, because pnpm keeps a separate store for each disk.
  const clone = mkdtempSync(join(CACHE, 'checkout-'));
  const project = mkdtempSync(join(tmpdir(), 'dirigo-test-'));
  onTestFinished(() => {
    for (const folder of [clone, project]) rmSync(folder, { recursive: true, force: true });
  });
  const registry = await serveRegistry([repack('zod', project)]);
  onTestFinished(registry.close);

  await createCheckout(clone);
  await run(clone, 'env', 'pnpm_config_offline=true', 'pnpm_config_trust_lockfile=true', 'sh', '-c', build);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  const npm = ['npm_config_offline=false', `npm_config_registry=${registry.url}`, `npm_config_cache=${project}/cache`];
  await run(project, 'env', ...npm, 'no_proxy=127.0.0.1', 'sh', '-c', install.replace('/path/to/dirigo', `'${clone}'`));
  rmSync(clone, { recursive: true });

  writeFileSync(join(project, 'main.ts'), PROGRAM);
  await run(project, join(ROOT, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'main.ts');
  expect((await run(project, 'node', 'main.js')).stdout).toBe('waiting\n');
});
