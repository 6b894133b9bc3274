import { deletions, type Finding, fix, mentions, note, STORE, stateDeletions, word } from '@dirigo/installer';
import { NO_EDITOR } from '@dirigo/vscode-extension';
import type { Command } from 'commander';
import { CLIS } from '../clis.ts';
import { shellFiles, tabBarFiles, tmuxFiles } from '../diagnosis/dotfiles.ts';
import { requirePlatform } from '../diagnosis/platform.ts';
import { tmuxUnloadSteps } from '../diagnosis/tmux.ts';
import { cliArgument, EXAMPLE, editorsFor, isFound, named } from '../install/choose.ts';
import { type Job, printReport, runJob } from '../install/job.ts';
import { unlinkSteps } from '../install/link.ts';
import { withLock } from '../install/lock.ts';
import { planRemoval, type Target } from '../install/plugin.ts';
import { paint, printFinding, SIGNS } from '../install/print.ts';
import { sideBySide } from '../install/progress.ts';
import { takeOutJobs } from '../install/rc-lines.ts';
import { diagnoseRestarts } from '../install/restart.ts';
import { hasStore } from '../install/store.ts';

/** Names the lines that the user added. An alias that names a deleted file would keep its agent from starting. */
function diagnoseOwnLines(): Finding[] {
  const { kitty, wezterm } = tabBarFiles();
  const places = [
    ...mentions(tmuxFiles(), /dirigo\.tmux|@plugin.*dirigo/),
    ...mentions(shellFiles(), /dirigo\/bin|dirigo\S* (init|run) |by dirigo setup/),
    ...mentions([wezterm], /dirigo/),
    ...(mentions([kitty], /dirigo/).length > 0 ? [word(kitty)] : []),
  ];
  const how = fix('Take out:', ...places);
  return places.length > 0 ? [note('own-lines', 'Your files still have lines for Dirigo.', how)] : [];
}

async function removePlugin(target: Target) {
  const job = await planRemoval(target);
  const report = await runJob(job);
  return { cli: job.cli, report, isChanged: report.succeeded && job.steps.length > 0 };
}

/** Removes what belongs to no CLI. Returns whether there was any. */
async function removeShared(): Promise<boolean> {
  const files = [...stateDeletions('status'), ...(hasStore() ? deletions(STORE) : [])];
  const jobs: Job[] = [
    ...takeOutJobs(),
    { title: 'tmux', steps: await tmuxUnloadSteps(), result: 'unloaded from the running server' },
    {
      title: 'Dirigo',
      steps: [...unlinkSteps(), ...files],
      result: `deleted ${hasStore() ? word(STORE) : 'its files'}`,
    },
  ].filter(({ steps }) => steps.length > 0);
  for (const job of jobs) printReport(await runJob(job));
  return jobs.length > 0;
}

async function uninstall(names: string[]): Promise<void> {
  const clis = names.length > 0 ? named(names) : CLIS.filter((cli) => isFound(cli) || cli.trace());
  const targets = [...clis, ...editorsFor(names)];
  if (names.length > 0 && targets.length === 0) throw new Error(NO_EDITOR);
  const results = await sideBySide('Removing from', targets, removePlugin, ({ report }) => printReport(report));
  const upset = results.flatMap(({ cli, isChanged }) => (isChanged && cli?.missesRemovedHooks ? cli : []));
  const left = diagnoseRestarts(upset, 'These agents may print a hook error at each turn until they start again.');

  // An editor has its own copy of the extension, so it does not need the store.
  if (names.length === 0 && results.every(({ cli, report }) => report.succeeded || !cli)) {
    if (!(await removeShared()) && targets.length === 0) console.log('Nothing of Dirigo is installed.');
    left.push(...diagnoseOwnLines());
  } else if (names.length === 0 && hasStore()) {
    console.log(`${SIGNS.note} Dirigo: kept ${word(STORE)}, which a remaining plugin may need`);
  }
  if (left.length > 0) console.log(paint.bold('\nLeft for you'));
  left.forEach(printFinding);
}

export function remove(program: Command): void {
  program
    .command('remove')
    .description('Undo setup.')
    .addArgument(cliArgument("only these CLIs' plugins"))
    .option('-y, --yes', 'accepted, as by setup; remove never asks')
    .addHelpText('after', `\nExample:\n  dirigo remove ${EXAMPLE.name}`)
    .action((names: string[]) => {
      requirePlatform();
      return withLock(() => uninstall(names));
    });
}
