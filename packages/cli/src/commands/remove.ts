import { type Cli, deletion, mentions, STORE, word } from '@dirigo/installer';
import type { Command } from 'commander';
import { CLIS } from '../clis.ts';
import { shellFiles, tabBarFiles, tmuxFiles } from '../diagnosis/dotfiles.ts';
import { requirePlatform } from '../diagnosis/platform.ts';
import { tmuxUnloadSteps } from '../diagnosis/tmux.ts';
import { cliArgument, EXAMPLE, isFound, named } from '../install/choose.ts';
import { type Job, planJob, runJob } from '../install/job.ts';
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

/** Lines that the person added. They now name files that are gone, and an alias would keep its agent from starting. */
function printLeftToDo(): void {
  const { kitty, wezterm } = tabBarFiles();
  const places = [
    ...mentions([...tmuxFiles(), ...shellFiles()], /dirigo\/(bin|dirigo\.tmux)/),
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

  if (!hasStore()) {
    if (clis.length === 0) console.log('Nothing of Dirigo is installed.');
  } else if (removed) {
    const steps = [...(await tmuxUnloadSteps()), deletion(STORE)];
    if (await runJob({ title: 'Dirigo', steps, result: `deleted ${word(STORE)}` })) printLeftToDo();
  } else {
    console.log(`${SIGNS.note} Dirigo: kept ${word(STORE)}, which a plugin that is left may need`);
  }
}

export function remove(program: Command): void {
  program
    .command('remove')
    .description('Undo setup.')
    .addArgument(cliArgument("only these CLIs' plugins"))
    .addHelpText('after', `\nExample:\n  dirigo remove ${EXAMPLE.name}`)
    .action(uninstall);
}
