import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLIS } from '../../packages/cli/src/clis.ts';
import { lowestOf } from '../../packages/cli/src/diagnosis/cli.ts';
import { ROOT } from '../harness/paths.ts';

const read = (file: string) => readFileSync(join(ROOT, file), 'utf8');

/** The largest of Dirigo's figures in the benchmark's rows whose names end like this. */
function worst(ending: string) {
  const rows = read('docs/figures.md')
    .split('\n')
    .map((line) => line.split(' | '));
  const figures = rows.filter(([what]) => what.endsWith(ending)).map((cells) => cells[2].replace('−', '-'));
  return Math.max(...figures.map(Number.parseFloat));
}

const [, right, all] = /(\d+) of (\d+) cases/.exec(read('docs/scenarios.md'));
const [lag, enter, tools] = [
  worst('`, p95'),
  Math.ceil(worst('Enter to the model request')),
  worst('a turn of 50 tool calls'),
];

describe.each([
  ['README.md', [`${right} of ${all} [`, `within ${lag} ms`, `up to ${enter} ms`, `up to ${tools}%`]],
  ['README.ja.md', [` ${all} 件の`, `、${right} 件で`, ` ${lag} ms 以内`, `最大 ${enter} ms`, `最大 ${tools}%`]],
])('%s', (file, phrases) => {
  test('has the figures of the generated tables', () => {
    expect(phrases.filter((phrase) => !read(file).includes(phrase))).toEqual([]);
  });

  test("gives each CLI's lowest version", () => {
    const rows = [...read(file).matchAll(/^\| \[(.+?)\]\S+ \| ([\d.]+) \|/gm)].map(([, ...cells]) => cells);
    expect(rows).toEqual(CLIS.map((cli) => [cli.title, lowestOf(cli)]));
  });
});
