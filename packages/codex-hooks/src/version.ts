import { spawnSync } from 'node:child_process';
import type { Env } from '@dirigo/reporter';
import { type ProcessInfo, processes } from '@dirigo/reporter/node';
import { VERSION_TIMEOUT_MS } from './timing.ts';

/** Asks the program itself, because no hook names its version and a resumed rollout names an earlier one. */
export function versionOf({ pid }: ProcessInfo, env: Env): string | undefined {
  const path = processes.program(pid) ?? 'codex';
  const { stdout } = spawnSync(path, ['--version'], { env, encoding: 'utf8', timeout: VERSION_TIMEOUT_MS });
  return /^codex-cli (\S+)/.exec(stdout ?? '')?.[1];
}
