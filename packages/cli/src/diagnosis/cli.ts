import manifest from '../../package.json' with { type: 'json' };
import type { Cli, Plugin } from '../clis/cli.ts';
import { listOf, messageOf } from '../install/print.ts';
import { isOlder, versionOf } from '../install/programs.ts';
import { dirigo } from '../install/store.ts';
import { cure, type Finding, fault, note, ok } from './finding.ts';

export interface CliReport {
  name: string;
  version?: string;
  findings: Finding[];
}

function diagnosePlugin(cli: Cli, plugin: Plugin | undefined): Finding {
  const setup = cure('Run:', `${dirigo()} setup ${cli.name}`);
  if (!plugin) return fault('not-installed', 'The plugin is not installed.', setup);
  if (plugin.error) return fault('broken', `The plugin's install is broken: ${plugin.error}`, setup);
  if (!plugin.enabled) return fault('disabled', 'The plugin is disabled.', setup);
  if (plugin.current) return ok('installed', 'The plugin is installed and up to date.');
  const { version = manifest.version } = plugin;
  if (isOlder(manifest.version, version)) {
    const text = `The plugin is ${version}, newer than this command (${manifest.version}).`;
    return note('newer', text, cure('Update the dirigo command.'));
  }
  const how = version === manifest.version ? 'its files differ from' : `it is ${version}, older than`;
  return fault('outdated', `The plugin is outdated: ${how} this command's.`, setup);
}

function diagnoseVersion({ tested, title }: Cli, version: string): Finding[] {
  if (tested.includes(version)) return [];
  const text = `This version is untested. Dirigo was tested on ${listOf(tested)}.`;
  const remedy = tested.every((known) => isOlder(version, known))
    ? cure(`Update ${title}.`)
    : cure('If a mark is wrong, update Dirigo, or use one of those.');
  return [note('untested-version', text, remedy)];
}

/** Never rejects: a CLI that cannot be asked is a finding too. */
export async function diagnoseCli(cli: Cli): Promise<CliReport> {
  const report: CliReport = { name: cli.name, findings: [] };
  try {
    report.version = await versionOf(cli.name);
    report.findings.push(...diagnoseVersion(cli, report.version));
    const plugin = await cli.plugin();
    report.findings.unshift(diagnosePlugin(cli, plugin));
    if (plugin?.enabled && !plugin.error) report.findings.push(...(await cli.diagnose(report.version)));
  } catch (error) {
    report.findings.push(fault('cli-failed', messageOf(error), cure('Mend what it names, then run doctor again.')));
  }
  return report;
}
