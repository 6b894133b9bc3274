import { dirigo, type Finding, fault, fix, note } from '@dirigo/installer';
import { canHaveServerPart, copies, hasServerPart, lacksTuiEntry, packageEntries } from './install.ts';

export async function diagnose(): Promise<Finding[]> {
  const findings: Finding[] = [];
  if (/^(1|true)$/i.test(process.env.OPENCODE_PURE ?? '')) {
    findings.push(fault('hooks-disabled', 'OPENCODE_PURE turns all plugins off.', fix('Run:', 'unset OPENCODE_PURE')));
  }
  // The other checks are about the copy that `setup` makes.
  if (copies().length === 0) return findings;
  const places = packageEntries();
  if (places.length > 0) {
    findings.push(fault('broken', 'The plugin is also loaded as a package.', fix('Take it out of:', ...places)));
  }
  const setup = `${dirigo()} setup opencode`;
  if (await lacksTuiEntry()) {
    const text = 'tui.json does not list the plugin, so `/new` keeps the mark and `opencode attach` has none.';
    findings.push(note('no-tui-plugin', text, fix('Run:', setup)));
  }
  if (!hasServerPart()) {
    const text = '`opencode run` gets no mark, because the server part would have OpenCode wait for npm as it starts.';
    findings.push(
      note('no-server-plugin', text, fix('Start OpenCode once with the npm registry in reach, then run:', setup)),
    );
  } else if (!(await canHaveServerPart())) {
    const text =
      'The server part has OpenCode wait for npm as it starts, for over a minute if the registry is out of reach.';
    findings.push(fault('slow-start', text, fix('Run:', setup)));
  }
  return findings;
}
