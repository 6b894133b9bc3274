import { closeSync, existsSync, openSync, readdirSync, readSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '@dirigo/reporter';
import { homeOf } from './clients.ts';
import { readLine } from './rollout.ts';

/** The first turn starts within a rollout's first few lines. */
const HEAD_BYTES = 1024 * 1024;
const LOST =
  'a failed turn is cleared instead of marked, and a blocked stop or an auto-reviewed approval is marked wrongly';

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

/** For `dirigo doctor`: Codex's newest rollout if the plugin finds no turn in it, and what is lost without it. */
export function unreadableSession(env: Env): { file: string; lost: string } | undefined {
  const file = newestIn(join(homeOf(env), 'sessions'));
  if (!file) return undefined;
  const fd = openSync(file, 'r');
  const head = Buffer.alloc(HEAD_BYTES);
  const lines = head.toString('utf8', 0, readSync(fd, head)).trim().split('\n');
  closeSync(fd);
  // A thread that has had no turn has one line.
  const readable = lines.length === 1 && lines[0]?.includes('"session_meta"');
  return readable || lines.some((line) => readLine(line)?.type === 'started') ? undefined : { file, lost: LOST };
}
