import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  diagnoseSession,
  doctorOf,
  type Finding,
  fault,
  fix,
  hooksOff,
  isReadOnly,
  PLUGIN_ID,
  type SessionFormat,
  word,
} from '@dirigo/installer';
import * as z from 'zod/mini';
import { askCodex } from './app-server.ts';
import * as cli from './cli.ts';
import { homeOf } from './home.ts';
import { isOn, settingsPath } from './install.ts';
import { readLine } from './rollout.ts';

const Hook = z.object({ pluginId: z.nullish(z.string()), enabled: z.boolean(), trustStatus: z.string() });
const Hooks = z.object({ data: z.array(z.object({ hooks: z.array(Hook) })) });

async function diagnoseHooks(): Promise<Finding[]> {
  const { data } = await askCodex('hooks/list', {}, Hooks);
  const hooks = data.flatMap((folder) => folder.hooks).filter(({ pluginId }) => pluginId === PLUGIN_ID);
  if (hooks.length === 0) {
    const how = (await isOn('hooks'))
      ? fix('Ask who manages this Codex whether `allow_managed_hooks_only` is set.')
      : fix('Run:', 'codex features enable hooks');
    return [hooksOff('Hooks are turned off.', how)];
  }
  if (hooks.some(({ enabled }) => !enabled)) {
    return [hooksOff("Some of Dirigo's hooks are turned off.", fix('Turn them on under /hooks in Codex.'))];
  }
  if (hooks.every(({ trustStatus }) => trustStatus === 'trusted' || trustStatus === 'managed')) return [];
  const trust = 'Start codex, and at "Hooks need review" choose "Trust all and continue".';
  const unlock = `Codex saves that in ${word(settingsPath())}, which is read-only. Make it writable first, and keep the new [hooks.state] tables.`;
  return [
    fault(
      'untrusted',
      "Dirigo's hooks are not trusted yet.",
      fix(isReadOnly(settingsPath()) ? `${trust} ${unlock}` : trust),
    ),
  ];
}

/** Rollouts are filed as `sessions/YYYY/MM/DD/rollout-<time>-<id>.jsonl`. */
function newestIn(folder: string): string | undefined {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  for (const entry of entries.sort((a, b) => b.name.localeCompare(a.name))) {
    const path = join(folder, entry.name);
    const found = entry.isDirectory() ? newestIn(path) : entry.name.startsWith('rollout-') && path;
    if (found) return found;
  }
  return undefined;
}

const rollouts = (env: NodeJS.ProcessEnv): SessionFormat => ({
  newest: () => newestIn(join(homeOf(env), 'sessions')),
  end: 'first',
  // A thread that has had no turn has one line.
  isKnown: (lines) =>
    lines.every((line) => line.includes('"session_meta"')) || lines.some((line) => readLine(line)?.type === 'started'),
  lost: 'a failed turn is cleared instead of marked, and a blocked stop or an auto-reviewed approval is marked wrongly',
});

/** Reports Codex's newest rollout if the plugin finds no turn in it. */
export const diagnoseRollout = (env: NodeJS.ProcessEnv): Finding[] => diagnoseSession(rollouts(env));

export const diagnose = doctorOf(cli, {
  needsNode: true,
  withoutDaemon: fix('Start it with:', 'codex --no-daemon'),
  sessions: [rollouts(process.env)],
  quirks: [diagnoseHooks],
});
