import { dirname, join } from 'node:path';
import { doctorOf, type Finding, fix, newestOf, note, offList, pathsIn, runSetup } from '@dirigo/installer';
import { parse } from 'smol-toml';
import * as cli from './cli.ts';
import { groupsOf, TURNS_FILE } from './files.ts';
import { hasStartHooks, home, settingsPath } from './install.ts';
import { readTurnLine } from './lines.ts';

function diagnoseStartHooks(): Finding[] {
  const text = "The start hooks are missing or outdated, so in auto mode a model's review can show as waiting.";
  return hasStartHooks() ? [] : [note('no-start-hooks', text, runSetup(cli))];
}

/** Rewind points are written with each turn, so a session that was only opened has none. */
function lastPrompted(): string | undefined {
  const sessions = groupsOf(home()).flatMap(pathsIn);
  const newest = newestOf(sessions.map((folder) => join(folder, 'rewind_points.jsonl')));
  return newest && join(dirname(newest), TURNS_FILE);
}

/** One bad line may be a write that was cut short. A format that is unknown leaves no turn after it. */
function hasTurn(lines: string[]): boolean {
  const types = lines.map((line) => readTurnLine(line, '')?.type);
  return types.slice(types.lastIndexOf('lost') + 1).some((type) => type === 'working' || type === 'ended');
}

export const diagnose = doctorOf(cli, {
  settings: [
    offList(
      { key: 'disabled_mcp_servers', files: () => [settingsPath()], parse },
      "the plugin's MCP server, through which it works",
      fix('Run:', 'grok mcp enable dirigo'),
    ),
  ],
  needsNode: true,
  withoutDaemon: fix("Put this under [cli] in Grok's config.toml:", 'use_leader = false'),
  sessions: [
    {
      newest: lastPrompted,
      end: 'last',
      isKnown: hasTurn,
      lost: 'every state, until `/reload-plugins` loads the hooks; then an approval shows only once its tool has ended',
    },
  ],
  quirks: [diagnoseStartHooks],
});
