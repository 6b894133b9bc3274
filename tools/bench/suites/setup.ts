// `dirigo setup` with every CLI, beside the last release, which worked on them one after the other.
import { withUser } from '../../../test/e2e/setup/user.ts';
import { DRIVERS } from '../../../test/harness/drivers/index.ts';
import { median, type Row } from '../row.ts';
import { inTurns } from '../twins.ts';

const RELEASE = '0ec1654';
const ROUNDS = Number(process.env.DIRIGO_BENCH_ROUNDS ?? 3);
const FIRST_OUTPUT_MS = 500;

/** In a terminal, from the shell's command to the first word of setup's, and to the next prompt. */
async function time(tab, script: string) {
  const start = performance.now();
  const exited = tab.run([script, 'setup', '--yes']);
  const first = await tab.sees(/^(Checking|This is|✓)/m, 300_000);
  const end = await tab.sees(exited, 300_000);
  if (exited.exec(tab.screen())[1] !== '0') throw new Error(tab.screen());
  return { first: first - start, all: end - start };
}

const measure = (isRelease: boolean) =>
  withUser(DRIVERS, async (user) => {
    const [tab, script] = [user.openTab({ rows: 100 }), isRelease ? user.release(RELEASE) : user.script];
    const install = await time(tab, script);
    return { first: install.first, install: install.all, again: (await time(tab, script)).all };
  });

export default async function (): Promise<Row[]> {
  const sides = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const side of inTurns(round)) sides[side].push(await measure(side === 0));
  }
  function row(what: string, key: string, targetMs?: number): Row {
    const [before, now] = sides.map((runs) => median(runs.map((run) => run[key])));
    const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
    const target = targetMs ? seconds(targetMs) : 'less';
    return { what, baseline: seconds(before), dirigo: seconds(now), target, met: now <= (targetMs ?? before) };
  }
  return [
    row('`setup`: the first word on the screen', 'first', FIRST_OUTPUT_MS),
    row(`\`setup\`: a first install in ${DRIVERS.length} CLIs`, 'install'),
    row('`setup`: with nothing to do', 'again'),
  ];
}
