import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import type { Row } from './row.ts';

const PAGE = new URL('../../docs/figures.md', import.meta.url);
const SUITES = readdirSync(new URL('suites', import.meta.url)).map((file) => basename(file, '.ts'));

const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
const table = (rows: Row[]) =>
  [
    line(['', 'Baseline', 'Dirigo', 'Target', 'Met']),
    line(Array(5).fill('---')),
    ...rows.map(({ what, baseline, dirigo, target, met }) =>
      line([what, baseline, dirigo, target, met ? 'yes' : '**no**']),
    ),
  ].join('\n');

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !SUITES.includes(name));
if (unknown) {
  console.error(`No such suite: ${unknown}. Choose from ${SUITES.join(', ')}.`);
  process.exit(2);
}

const machine = `${cpus().length} cores of ${cpus()[0].model.trim()}, ${process.platform} ${process.arch}, Node ${process.versions.node}`;
for (const name of asked.length ? asked : SUITES) {
  console.log(`\nMeasuring ${name}...`);
  const rows = await (await import(`./suites/${name}.ts`)).default();
  console.log(table(rows));
  const section = new RegExp(`(?<=<!-- ${name} -->\n).*?(?=<!-- /${name} -->)`, 's');
  writeFileSync(
    PAGE,
    readFileSync(PAGE, 'utf8').replace(section, () => `\n${table(rows)}\n\nOn ${machine}.\n\n`),
  );
}
