import { type Cli, deletions, mentions, STORE, word } from '@dirigo/installer';
import { statusFolder } from '@dirigo/reporter/node';
import type { Command } from 'commander';
import { CLIS } from '../clis.ts';
import { shellFiles, tabBarFiles, tmuxFiles } from '../diagnosis/dotfiles.ts';
import { requirePlatform } from '../diagnosis/platform.ts';
import { tmuxUnloadSteps } from '../diagnosis/tmux.ts';
import { cliArgument, EXAMPLE, isFound, named } from '../install/choose.ts';
import { type Job, planJob, runJob } from '../install/job.ts';
import { unlinkSteps } from '../install/link.ts';
import { paint, SIGNS } from '../install/print.ts';
import { hasStore } from '../install/store.ts';

const plan = (cli: Cli): Promise<Job> =>
  planJob(cli.title, async () => {
    if (cli.removesByCommand && !isFound(cli)) {
      const trace = cli.trace();
      if (!trace) return { steps: [], result: 'not installed' };
      throw new Error(`${word(trace)} shows the plugin, but \`${cli.program}\` is not on the PATH to remove it.`);
    }
    const steps = await cli.removeSteps();
    return { steps, result: steps.length > 0 ? 'removed' : 'not installed' };
  });

/** Names the lines that the user added. An alias that names a deleted file would keep its agent from starting. */
function printLeftToDo(): void {
  const { kitty, wezterm } = tabBarFiles();
  const places = [
    ...mentions(tmuxFiles(), /dirigo\.tmux|@plugin.*dirigo/),
    ...mentions(shellFiles(), /dirigo\/bin|dirigo\S* (init|run) /),
    ...mentions([wezterm], /dirigo/),
    ...(mentions([kitty], /dirigo/).length > 0 ? [word(kitty)] : []),
  ];
  if (places.length === 0) return;
  console.log(`\n${paint.bold('Left for you')}\n  ${SIGNS.note} Take out what you added for Dirigo:`);
  for (const place of places) console.log(`      ${place}`);
}

async function uninstall(names: string[]): Promise<void> {
  requirePlatform();
  const clis = names.length > 0 ? named(names) : CLIS.filter((cli) => isFound(cli) || cli.trace());
  let removed = true;
  for (const job of await Promise.all(clis.map(plan))) removed = (await runJob(job)) && removed;
  if (names.length > 0) return;

  if (!removed) {
    if (hasStore()) console.log(`${SIGNS.note} Dirigo: kept ${word(STORE)}, which a remaining plugin may need`);
    return;
  }
  const files = deletions(statusFolder(process.env), ...(hasStore() ? [STORE] : []));
  const jobs: Job[] = [
    { title: 'tmux', steps: await tmuxUnloadSteps(), result: 'unloaded from the running server' },
    {
      title: 'Dirigo',
      steps: [...unlinkSteps(), ...files],
      result: `deleted ${hasStore() ? word(STORE) : 'its files'}`,
    },
  ].filter(({ steps }) => steps.length > 0);
  for (const job of jobs) await runJob(job);
  if (clis.length + jobs.length === 0) console.log('Nothing of Dirigo is installed.');
  printLeftToDo();
}

export function remove(program: Command): void {
  program
    .command('remove')
    .description('Undo setup.')
    .addArgument(cliArgument("only these CLIs' plugins"))
    .option('-y, --yes', 'accepted, as by setup; remove never asks')
    .addHelpText('after', `\nExample:\n  dirigo remove ${EXAMPLE.name}`)
    .action(uninstall);
}
