import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { labelOf } from '../../test/harness/drivers/index.ts';
import { ROOT } from '../../test/harness/paths.ts';
import { CLIS } from './clis.ts';
import { measure } from './measure.ts';
import { page } from './page.ts';

const results = [];
for (const cli of CLIS) {
  console.error(`Measuring ${labelOf(cli)}`);
  const [focused, unfocused] = await Promise.all([measure(cli, 'focused'), measure(cli, 'unfocused')]);
  results.push({ cli, byFocus: { focused, unfocused } });
}
writeFileSync(join(ROOT, 'docs/survey.md'), page(results));
console.error('Wrote docs/survey.md');
