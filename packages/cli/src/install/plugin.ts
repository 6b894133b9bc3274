// What `setup` and `remove` will do in one CLI or editor.
import { type Cli, type Plugin, word } from '@dirigo/installer';
import type { Editor } from '@dirigo/vscode-extension';
import { isFound } from './choose.ts';
import { type Job, planJob } from './job.ts';

/** An agent CLI, or an editor whose terminals the extension marks. */
export type Target = Cli | Editor;

const isCli = (target: Target): target is Cli => 'program' in target;

export interface PluginJob extends Job {
  /** An editor's job has none. */
  cli?: Cli;
  /** What the CLI had when the job was planned. */
  plugin?: Plugin;
}

export async function planInstall(target: Target): Promise<PluginJob> {
  if (!isCli(target)) return planJob(target.title, target.installPlan);
  const cli = target;
  let plugin: Plugin | undefined;
  const job = await planJob(cli.title, async () => {
    if (!isFound(cli)) throw new Error(`\`${cli.program}\` is not on the PATH.`);
    plugin = await cli.plugin();
    if (plugin?.managedIn) return { steps: [], result: `installed from npm (${plugin.managedIn.join(', ')})` };
    const isRight = plugin?.current && plugin.bySetup && plugin.enabled && !plugin.error;
    const steps = isRight ? [] : await cli.installSteps();
    if (steps.length === 0) return { steps, result: 'up to date' };
    return plugin ? { steps, result: 'updated' } : { steps, result: 'installed', undo: cli.removeSteps };
  });
  return { ...job, cli, plugin };
}

export async function planRemoval(target: Target): Promise<PluginJob> {
  if (!isCli(target)) return planJob(target.title, target.removePlan);
  const cli = target;
  const job = await planJob(cli.title, async () => {
    if (cli.removesByCommand && !isFound(cli)) {
      const trace = cli.trace();
      if (!trace) return { steps: [], result: 'not installed' };
      throw new Error(`${word(trace)} shows the plugin, but \`${cli.program}\` is not on the PATH to remove it.`);
    }
    const steps = await cli.removeSteps();
    return { steps, result: steps.length > 0 ? 'removed' : 'not installed' };
  });
  return { ...job, cli };
}
