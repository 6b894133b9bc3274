import { createInterface } from 'node:readline';
import {
  type Cli,
  dirigo,
  type Finding,
  findProgram,
  nodeSteps,
  note,
  STORE,
  STORED_SCRIPT,
  word,
} from '@dirigo/installer';
import type { Command } from 'commander';
import { CLIS } from '../clis.ts';
import { diagnoseCli } from '../diagnosis/cli.ts';
import { requirePlatform } from '../diagnosis/platform.ts';
import { diagnoseTerminal } from '../diagnosis/terminal.ts';
import { addTmuxLine, hasTmuxLine } from '../diagnosis/tmux.ts';
import { cliArgument, EXAMPLE, isFound, named } from '../install/choose.ts';
import { type Job, planJob, printPlan, runJob } from '../install/job.ts';
import { diagnosePath, linkSteps } from '../install/link.ts';
import { listOf, paint, printFinding } from '../install/print.ts';
import { fetchPtySteps } from '../install/pty.ts';
import { storeSteps } from '../install/store.ts';

const plan = (cli: Cli): Promise<Job> =>
  planJob(cli.title, async () => {
    if (!isFound(cli)) throw new Error(`\`${cli.program}\` is not on the PATH.`);
    const plugin = await cli.plugin();
    if (plugin?.managedIn) return { steps: [], result: `installed from npm (${plugin.managedIn.join(', ')})` };
    if (plugin?.current && plugin.bySetup && plugin.enabled && !plugin.error)
      return { steps: [], result: 'up to date' };
    const steps = await cli.installSteps();
    return { steps, result: steps.length === 0 ? 'up to date' : plugin ? 'updated' : 'installed' };
  });

async function confirm(): Promise<boolean> {
  if (!process.stdin.isTTY)
    throw new Error('There is no terminal to ask on, so nothing was changed. Add --yes to go ahead.');
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string>((resolve) => {
    lines.on('close', () => resolve('no')).question('Go ahead? [Y/n] ', resolve);
  });
  lines.close();
  console.error();
  return /^(y|yes)?$/i.test(answer.trim());
}

/** The findings of `doctor` that the user has to act on. */
async function leftToDo(clis: Cli[]): Promise<Finding[]> {
  const reports = await Promise.all(clis.map(diagnoseCli));
  const ofClis = reports.flatMap(({ findings }, index) =>
    findings
      .filter(({ level }) => level === 'fault')
      .map((finding) => ({ ...finding, text: `${clis[index]?.title}: ${finding.text}` })),
  );
  const ofTerminal = (await diagnoseTerminal(clis.map(({ program }) => program))).findings.filter(({ cure }) => cure);
  const mayUseTmux = !process.env.TMUX && findProgram('tmux') && !hasTmuxLine();
  return [
    ...ofClis,
    ...diagnosePath(),
    ...ofTerminal,
    ...(mayUseTmux ? [note('tmux', 'If you use tmux:', addTmuxLine())] : []),
  ];
}

async function install(names: string[], { yes }: { yes?: boolean }): Promise<void> {
  requirePlatform();
  const clis = names.length > 0 ? named(names) : CLIS.filter(isFound);
  if (clis.length === 0) {
    throw new Error(`None of ${listOf(CLIS.map(({ program }) => program))} is on the PATH. Install one first.`);
  }
  const store: Job = {
    title: 'Dirigo',
    steps: [...storeSteps(), ...nodeSteps(), ...linkSteps(), ...fetchPtySteps()],
    result: `installed in ${word(STORE)}`,
  };
  const jobs = await Promise.all(clis.map(plan));
  if (jobs.every(({ error }) => error)) store.steps = [];

  if ([store, ...jobs].some(({ steps }) => steps.length > 0)) {
    console.log('This is what setup will do.\n');
    printPlan([store, ...jobs]);
    if (!yes && !(await confirm())) throw new Error('Nothing was changed.');
  }
  if (store.steps.length > 0 && !(await runJob(store))) return;
  const ready: Cli[] = [];
  for (const [index, cli] of clis.entries()) if (await runJob(jobs[index] as Job)) ready.push(cli);
  if (ready.length === 0) return;

  const left = await leftToDo(ready);
  if (left.length > 0) console.log(paint.bold('\nLeft for you'));
  for (const finding of left) printFinding({ ...finding, level: 'note' });
  const restart = jobs.some(({ steps }) => steps.length > 0) ? 'Restart the agents that are running. ' : '';
  console.log(`\n${restart}To check it all:\n  ${paint.cyan(`${dirigo(STORED_SCRIPT)} doctor --play`)}`);
}

export function setup(program: Command): void {
  program
    .command('setup')
    .description('Install or update the plugin of each agent CLI on this machine.')
    .addArgument(cliArgument('only these'))
    .option('-y, --yes', 'do not ask first')
    .addHelpText('after', `\nExample:\n  dirigo setup --yes ${EXAMPLE.name}`)
    .action(install);
}
