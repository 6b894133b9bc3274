import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { REASONS } from './needs.ts';
import { ROOT } from './paths.ts';

/** A vitest reporter that ends the run with what was skipped, and why. */
export default class {
  onTestRunEnd(modules) {
    const noted = existsSync(REASONS) ? readFileSync(REASONS, 'utf8').split('\n') : [];
    const lines = modules.flatMap(({ moduleId, children }) => {
      const skipped = [...children.allTests('skipped')];
      const reasons = new Set([
        ...noted.filter((line) => line.startsWith(`${moduleId}\t`)).map((line) => line.split('\t')[1]),
        ...skipped.flatMap((test) => test.result().note ?? []),
      ]);
      const why = [...reasons].join('; ') || 'they were not chosen, or a hook before them failed';
      return skipped.length > 0 ? `  ${skipped.length} in ${relative(ROOT, moduleId)}: ${why}` : [];
    });
    console.log(lines.length > 0 ? ['Skipped tests:', ...lines.sort()].join('\n') : 'No test was skipped.');
  }
}
