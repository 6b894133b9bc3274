import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { ROOT } from '../../../test/harness/paths.ts';
import { FOLDER } from '../src/identity.ts';
import { vsixOf } from '../src/vsix.ts';

test('the README that setup installs has no picture, which the editor would show as broken', () => {
  const readme = strFromU8(unzipSync(vsixOf(join(ROOT, FOLDER)))['extension/README.md']);
  expect(readme).toMatch(/`■`\.\s+The states come from/);
  expect(readme).not.toContain('![');
});
