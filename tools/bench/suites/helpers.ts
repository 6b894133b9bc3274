import { readdirSync, readFileSync } from 'node:fs';
import { helpersOf } from '../../../test/harness/helpers.ts';
import { createSession } from '../../../test/harness/session.ts';
import { sleep, until } from '../../../test/harness/until.ts';
import { forEachCli, timeTurn, withUser } from '../sessions.ts';

const TAB_COUNTS = [1, 20];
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

async function usage(sandbox, cli, tabs: number) {
  await sleep(SETTLE_MS);
  const helpers = helpersOf(sandbox);
  const own = sandbox
    .processes()
    .filter(({ pid, command }) => command.includes(cli.name) && !helpers.some((helper) => helper.pid === pid));
  const before = [own, helpers].map(cpuTimes);
  await sleep(IDLE_MS);
  const [ownCpu, cpu] = [own, helpers].map(
    (group, index) =>
      (100 * sum([...cpuTimes(group)].map(([task, ms]) => ms - (before[index].get(task) ?? 0)))) / IDLE_MS,
  );
  const memory = megabytes(helpers);
  const limit = ['claude', 'opencode'].includes(cli.name) ? 0 : 60;
  const label = `${cli.title}, ${tabs} ${tabs === 1 ? 'tab' : 'tabs'}`;
  return [
    {
      what: `${label}: memory`,
      baseline: `${megabytes(own).toFixed(0)} MB`,
      dirigo: helpers.length ? `${memory.toFixed(0)} MB` : 'no helper',
      target: limit ? `${limit} MB` : 'none',
      met: memory <= limit,
    },
    {
      what: `${label}: idle CPU`,
      baseline: `${ownCpu.toFixed(2)}%`,
      dirigo: helpers.length ? `${cpu.toFixed(3)}%` : 'no helper',
      target: '0.1%',
      met: cpu <= 0.1,
    },
  ];
}

const measure = (cli) =>
  withUser(cli, { plugin: true }, async (sandbox) => {
    const rows = [];
    for (let tabs = 1; tabs <= TAB_COUNTS.at(-1); tabs++) {
      const session = await createSession(sandbox, cli).start();
      await timeTurn(session);
      await until(() => session.tab.states().includes('completed'), `tab ${tabs} was marked`);
      if (TAB_COUNTS.includes(tabs)) rows.push(...(await usage(sandbox, cli, tabs)));
    }
    return rows;
  });

export default () => forEachCli(measure);
