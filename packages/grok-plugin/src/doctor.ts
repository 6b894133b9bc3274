import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { tailFile } from '@dirigo/follower';
import {
  diagnoseHiddenVariables,
  diagnoseNode,
  dirigo,
  type Finding,
  fault,
  fix,
  note,
  readText,
  unreadableSession,
} from '@dirigo/installer';
import { parse } from 'smol-toml';
import * as z from 'zod/mini';
import * as cli from './cli.ts';
import { groupsOf, TURNS_FILE } from './files.ts';
import { hasStartHooks, home, settingsPath } from './install.ts';
import { readTurnLine } from './lines.ts';

const LOST =
  'every state, until `/reload-plugins` loads the hooks; then an approval shows only once its turn has ended';

const Settings = z.object({ disabled_mcp_servers: z.optional(z.array(z.string())) });

function diagnoseStartHooks(): Finding[] {
  const text = "The start hooks are missing or outdated, so in auto mode a model's review can show as waiting.";
  return hasStartHooks() ? [] : [note('no-start-hooks', text, fix('Run:', `${dirigo()} setup grok`))];
}

/** No command of Grok's reports this setting. */
function diagnoseServer(): Finding[] {
  if (!z.parse(Settings, parse(readText(settingsPath()))).disabled_mcp_servers?.includes('dirigo')) return [];
  const text = "The plugin's MCP server, through which it works, is turned off.";
  return [fault('hooks-disabled', text, fix('Run:', 'grok mcp enable dirigo'))];
}

const modified = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Reports the file of the session that was prompted last, if the plugin cannot read a turn from its end. */
function diagnoseSession(): Finding[] {
  const groups = groupsOf(home());
  const sessions = groups.flatMap((group) =>
    readdirSync(group, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => ({ folder: join(group, name), at: modified(join(group, name, 'rewind_points.jsonl')) })),
  );
  // That file is written with each turn, so a session that was only opened does not have it.
  const [newest] = sessions.filter(({ at }) => at > 0).sort((a, b) => b.at - a.at);
  if (!newest) return [];

  const file = join(newest.folder, TURNS_FILE);
  const lines: string[] = [];
  const tail = tailFile(
    file,
    (batch) => lines.push(...batch),
    () => {},
  );
  tail.catchUp();
  tail.close();
  // One bad line may be a write that was cut short. A format that is unknown leaves no turn after it.
  const types = lines.map((line) => readTurnLine(line, '')?.type);
  const isKnown = types.slice(types.lastIndexOf('lost') + 1).some((type) => type === 'working' || type === 'ended');
  return isKnown ? [] : [unreadableSession(file, LOST)];
}

export const diagnose = async (): Promise<Finding[]> => [
  ...diagnoseServer(),
  ...diagnoseStartHooks(),
  ...(await diagnoseNode()),
  ...diagnoseHiddenVariables(cli, fix("Put this under [cli] in Grok's config.toml:", 'use_leader = false')),
  ...diagnoseSession(),
];
