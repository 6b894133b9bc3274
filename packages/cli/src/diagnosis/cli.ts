import {
  type Cli,
  type Finding,
  fault,
  fix,
  isOlder,
  note,
  ok,
  type Plugin,
  runSetup,
  versionOf,
} from '@dirigo/installer';
import manifest from '../../package.json' with { type: 'json' };
import { listOf, messageOf } from '../install/print.ts';

export interface CliReport {
  name: string;
  version?: string;
  findings: Finding[];
}

function diagnosePlugin(cli: Cli, plugin: Plugin | undefined): Finding {
  const setup = runSetup(cli);
  if (!plugin) return fault('not-installed', 'The plugin is not installed.', setup);
  if (plugin.error) return fault('broken', `The plugin's install is broken: ${plugin.error}`, setup);
  if (!plugin.enabled) return fault('disabled', 'The plugin is disabled.', setup);
  if (plugin.managedIn) return ok('installed', `The plugin is installed from npm (${plugin.managedIn.join(', ')}).`);
  if (plugin.current) return ok('installed', 'The plugin is installed and up to date.');
  const { version = manifest.version } = plugin;
  if (isOlder(manifest.version, version)) {
    const text = `The plugin is ${version}, newer than this command (${manifest.version}).`;
    return note('newer', text, fix('Update the dirigo command.'));
  }
  const how = version === manifest.version ? 'its files differ from' : `it is ${version}, older than`;
  return fault('outdated', `The plugin is outdated: ${how} this command's.`, setup);
}

const testedOf = ({ tested: { main, others } }: Cli) => [main, ...others].sort((a, b) => (isOlder(a, b) ? -1 : 1));

/** The lowest version of a CLI that Dirigo supports. */
export const lowestOf = (cli: Cli): string => cli.oldest ?? testedOf(cli)[0] ?? cli.tested.main;

function diagnoseVersion(cli: Cli, version: string): Finding[] {
  const tested = testedOf(cli);
  if (tested.includes(version) || isOlder(version, lowestOf(cli))) return [];
  const text = `This version is untested. Dirigo was tested on ${listOf(tested)}.`;
  const how = tested.every((known) => isOlder(version, known))
    ? fix(`Update ${cli.title}.`)
    : fix('If a mark is wrong, update Dirigo, or use one of those.');
  return [note('untested-version', text, how)];
}

async function diagnoseAge(cli: Cli): Promise<Finding[]> {
  if (!isOlder(await versionOf(cli.program), lowestOf(cli))) return [];
  const text = `Versions before ${lowestOf(cli)} are not supported, and may get wrong marks or none.`;
  return [fault('too-old', text, fix(`Update ${cli.title}.`))];
}

const failure = (error: unknown): Finding =>
  fault('cli-failed', messageOf(error), fix('Fix what it names, then run doctor again.'));

/** Never rejects: if a command of the CLI fails, that is a finding too. `known` saves asking for the plugin again. */
export async function diagnoseInstall(cli: Cli, known?: Plugin): Promise<Finding[]> {
  const findings: Finding[] = [];
  try {
    const plugin = known ?? (await cli.plugin());
    findings.push(diagnosePlugin(cli, plugin), ...(await diagnoseAge(cli)));
    if (plugin?.enabled && !plugin.error) findings.push(...(await cli.diagnose()));
  } catch (error) {
    findings.push(failure(error));
  }
  return findings;
}

export async function diagnoseCli(cli: Cli): Promise<CliReport> {
  const { name, program } = cli;
  try {
    const version = await versionOf(program);
    return { name, version, findings: [...(await diagnoseInstall(cli)), ...diagnoseVersion(cli, version)] };
  } catch (error) {
    return { name, findings: [failure(error)] };
  }
}
