import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../../../test/harness/paths.ts';
import { versionAt } from '../src/version.ts';

test.each([
  ['bin/grok-1.0.52', 'other', '1.0.52'],
  ['bin/grok-native', '@xai-official/grok', '1.0.60'],
  ['grok', '@xai-official/grok-linux-x64', '1.0.60'],
  ['bin/grok', 'my-project', undefined],
])('the program %s, in the package %s, has the version %s', (program, name, version) => {
  const folder = temporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'bin'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name, version: '1.0.60' }));
  expect(versionAt(join(folder, program), 'grok')).toBe(version);
});
