import { type Finding, fault, fix, hooksOff, note, runSetup } from '@dirigo/installer';
import { layoutOf, type Variant } from './layout.ts';

export async function diagnose(variant: Variant): Promise<Finding[]> {
  const { name, title, program, installsOnlyForPlugins } = variant;
  const { canHaveServerPart, copies, hasServerPart, lacksTuiEntry, packageEntries } = layoutOf(variant);
  const findings: Finding[] = [];
  const pure = `${name.toUpperCase()}_PURE`;
  if (/^(1|true)$/i.test(process.env[pure] ?? '')) {
    findings.push(hooksOff(`${pure} turns all plugins off.`, fix('Run:', `unset ${pure}`)));
  }
  // The other checks are about the copy that `setup` makes.
  if (copies().length === 0) return findings;
  const places = packageEntries();
  if (places.length > 0) {
    findings.push(fault('broken', 'The plugin is also loaded as a package.', fix('Take it out of:', ...places)));
  }
  if (await lacksTuiEntry()) {
    const text = `tui.json does not list the plugin, so \`/new\` keeps the mark and \`${program} attach\` has none.`;
    findings.push(note('no-tui-plugin', text, runSetup(variant)));
  }
  if (!hasServerPart()) {
    const text = `\`${program} run\` gets no mark, because the server part would have ${title} wait for npm as it starts.`;
    const how = installsOnlyForPlugins
      ? 'With the npm registry in reach, run:'
      : `Start ${title} once with the npm registry in reach, then run:`;
    findings.push(note('no-server-plugin', text, runSetup(variant, how)));
  } else if (!(await canHaveServerPart())) {
    const text = `The server part has ${title} wait for npm as it starts, for over a minute if the registry is out of reach.`;
    findings.push(fault('slow-start', text, runSetup(variant)));
  }
  return findings;
}
