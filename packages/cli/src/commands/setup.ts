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
import { NO_EDITOR, VSCODE } from '@dirigo/vscode-extension';
import type { Command } from 'commander';
import { CLIS } from '../clis.ts';
import { diagnoseInstall } from '../diagnosis/cli.ts';
import { shellFile, tmuxFile } from '../diagnosis/dotfiles.ts';
import { requirePlatform } from '../diagnosis/platform.ts';
import { diagnoseTerminal } from '../diagnosis/terminal.ts';
import { addTmuxLine, hasTmuxLine, tmuxLoadSteps } from '../diagnosis/tmux.ts';
import { cliArgument, EXAMPLE, editorsFor, isFound, named } from '../install/choose.ts';
import { type Job, printPlan, printReport, runJob } from '../install/job.ts';
import { diagnosePath, linkSteps } from '../install/link.ts';
import { withLock } from '../install/lock.ts';
import { type PluginJob, planInstall, type Target } from '../install/plugin.ts';
import { listOf, paint, printFinding } from '../install/print.ts';
import { canRedraw, sideBySide } from '../install/progress.ts';
import { fetchPtySteps } from '../install/pty.ts';
import { agrees } from '../install/question.ts';
import { addRcLines } from '../install/rc-lines.ts';
import { diagnoseRestarts } from '../install/restart.ts';
import { hasStore, storeSteps } from '../install/store.ts';

interface Options {
  yes?: boolean;
  editRc?: boolean;
}

const hasSteps = ({ steps }: Job) => steps.length > 0;

async function confirm(): Promise<void> {
  if (!process.stdin.isTTY)
    throw new Error('There is no terminal to ask on, so nothing was changed. Add --yes to go ahead.');
  if (!(await agrees('Go ahead?'))) throw new Error('Nothing was changed.');
}

/** Also finds the faults that are left in this CLI, while the others are still being installed. */
async function installPlugin(job: PluginJob) {
  const report = await runJob(job);
  const findings =
    job.cli && report.succeeded ? await diagnoseInstall(job.cli, hasSteps(job) ? undefined : job.plugin) : [];
  const faults = findings.filter(({ level }) => level === 'fault');
  return { job, report, faults: faults.map((fault) => ({ ...fault, text: `${job.title}: ${fault.text}` })) };
}

async function loadInTmux(when: 'added' | 'updated'): Promise<void> {
  const steps = await tmuxLoadSteps(when);
  if (steps.length > 0) printReport(await runJob({ title: 'tmux', steps, result: 'loaded in the running server' }));
}

/** The findings of `doctor` about the shell and the terminal that the user has to act on. */
async function leftInTerminal(clis: Cli[]): Promise<Finding[]> {
  const { findings } = await diagnoseTerminal(clis.map(({ program }) => program));
  const mayUseTmux = !process.env.TMUX && findProgram('tmux') && !hasTmuxLine();
  return [
    ...diagnosePath(),
    ...findings.filter(({ cure }) => cure),
    ...(mayUseTmux ? [note('tmux', 'If you use tmux:', addTmuxLine())] : []),
  ];
}

async function install(targets: Target[], { yes, editRc }: Options): Promise<void> {
  const isFirstSetup = !hasStore();
  const copying = storeSteps();
  const store: Job = {
    title: 'Dirigo',
    steps: [...copying, ...nodeSteps(), ...linkSteps(), ...fetchPtySteps()],
    result: `installed in ${word(STORE)}`,
  };
  if (!canRedraw()) console.error(`Checking ${listOf(targets.map(({ title }) => title))}.`);
  const jobs = await sideBySide('Checking', targets, planInstall);
  if (jobs.every(({ error }) => error)) store.steps = [];

  if ([store, ...jobs].some(hasSteps)) {
    console.log('This is what setup will do.\n');
    printPlan([store, ...jobs]);
    if (!yes) await confirm();
  }
  if (hasSteps(store) && (await sideBySide('Installing', [store], runJob, printReport)).some((r) => !r.succeeded))
    return;
  if (hasSteps(store) && copying.length > 0) await loadInTmux('updated');
  const doing = jobs.some(hasSteps) ? 'Installing in' : 'Checking';
  const results = await sideBySide(doing, jobs, installPlugin, ({ report }) => printReport(report));
  const ready = results.filter(({ report }) => report.succeeded).map(({ job }) => job);
  if (ready.length === 0) return;

  const mayEdit = editRc || (!yes && process.stdin.isTTY);
  const edited = mayEdit ? await addRcLines({ asks: !editRc, isFirstSetup }) : [];
  if (edited.includes(tmuxFile())) await loadInTmux('added');

  const changed = ready.filter(hasSteps).flatMap(({ cli }) => cli ?? []);
  const findings = [
    ...results.flatMap(({ faults }) => faults),
    ...(await leftInTerminal(ready.flatMap(({ cli }) => cli ?? []))),
    ...diagnoseRestarts(changed, 'These agents started before this plugin was installed.'),
  ];
  // The last line says this.
  const left = findings.filter(({ id }) => id !== 'old-shell');
  if (left.length > 0) console.log(paint.bold('\nLeft for you'));
  for (const finding of left) printFinding({ ...finding, level: 'note' });
  const newTab = edited.includes(shellFile()) || left.length < findings.length ? 'Open a new tab for the marks. ' : '';
  console.log(`\n${newTab}To check it all:\n  ${paint.cyan(`${dirigo(STORED_SCRIPT)} doctor --play`)}`);
}

function targetsOf(names: string[]): Target[] {
  const editors = editorsFor(names);
  if (names.includes(VSCODE) && editors.length === 0) throw new Error(NO_EDITOR);
  const targets = [...(names.length > 0 ? named(names) : CLIS.filter(isFound)), ...editors];
  if (targets.length > 0) return targets;
  throw new Error(`None of ${listOf(CLIS.map(({ program }) => program))} is on the PATH. Install one first.`);
}

export function setup(program: Command): void {
  program
    .command('setup')
    .description('Install or update the plugin of each agent CLI on this machine, and the VS Code extension.')
    .addArgument(cliArgument('only these'))
    .option('-y, --yes', "do not ask first, and leave your shell's and tmux's files alone")
    .option('--edit-rc', "add Dirigo's lines to those files without asking")
    .addHelpText('after', `\nExample:\n  dirigo setup --yes ${EXAMPLE.name}`)
    .action((names: string[], options: Options) => {
      requirePlatform();
      const targets = targetsOf(names);
      return withLock(() => install(targets, options));
    });
}
