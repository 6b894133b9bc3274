import { readdirSync, readFileSync } from 'node:fs';
import { helpersOf } from '../../../test/harness/helpers.ts';
import { createSession } from '../../../test/harness/session.ts';
import { KEYS } from '../../../test/harness/tab.ts';
import { sleep } from '../../../test/harness/until.ts';
import { askPermission, plainTurn } from '../../../test/scenarios/steps.ts';
import { forEachCli, withUser } from '../sessions.ts';

const TARGET_MB = 60;
const SETTLE_MS = 10_000;
const IDLE_MS = 20_000;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function megabytes(processes) {
  const sizes = processes.map(({ pid }) => {
    const rollup = readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8');
    const field = (name) => Number(new RegExp(`^${name}: +(\\d+)`, 'm').exec(rollup)[1]) / 1024;
    return { all: field('Rss'), own: field('Private_Clean') + field('Private_Dirty') };
  });
  // Copies of one program share their code, so shared pages count once.
  return sum(sizes.map(({ own }) => own)) + Math.max(0, ...sizes.map(({ all, own }) => all - own));
}

/** Milliseconds by thread. */
const cpuTimes = (processes) =>
  new Map<string, number>(
    processes.flatMap(({ pid }) =>
      readdirSync(`/proc/${pid}/task`).map((task) => [
        task,
        Number.parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, 'utf8'), 10) / 1e6,
      ]),
    ),
  );

async function usage(sandbox, cli, situation: string, settleMs = SETTLE_MS) {
  await sleep(settleMs);
  const helpers = helpersOf(sandbox);
  const own = sandbox
    .processes()
    .filter(
      ({ pid, command }) =>
        new RegExp(`\\b${cli.name}\\b`).test(command) && !helpers.some((helper) => helper.pid === pid),
    );
  const before = [own, helpers].map(cpuTimes);
  await sleep(IDLE_MS);
  const [ownCpu, cpu] = [own, helpers].map(
    (group, index) =>
      (100 * sum([...cpuTimes(group)].map(([task, ms]) => ms - (before[index].get(task) ?? 0)))) / IDLE_MS,
  );
  const memory = megabytes(helpers);
  const label = `${cli.title}, ${situation}`;
  return [
    {
      what: `${label}: memory`,
      baseline: `${megabytes(own).toFixed(0)} MB`,
      dirigo: `${memory.toFixed(0)} MB`,
      target: `${TARGET_MB} MB`,
      met: memory <= TARGET_MB,
    },
    {
      what: `${label}: CPU`,
      baseline: `${ownCpu.toFixed(2)}%`,
      dirigo: `${cpu.toFixed(3)}%`,
      target: '0.1%',
      met: cpu <= 0.1,
    },
  ];
}

async function openIdleTab(sandbox, cli) {
  const session = await createSession(sandbox, cli).start();
  await plainTurn(session);
  return session;
}

const measure = (cli) =>
  withUser(cli, { plugin: true }, async (sandbox) => {
    const session = await openIdleTab(sandbox, cli);
    // A plugin inside the CLI's process has no timer while nothing changes, and no process to measure.
    if (helpersOf(sandbox).length === 0) return [];
    const rows = await usage(sandbox, cli, 'an idle tab');
    await askPermission(session);
    session.tab.press(KEYS.down);
    return [...rows, (await usage(sandbox, cli, 'a dialog open', 0))[1]];
  });

export default () => forEachCli(measure, { atOnce: 2 });
