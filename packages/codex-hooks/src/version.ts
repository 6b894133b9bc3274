import { spawnSync } from 'node:child_process';
import type { Env } from '@dirigo/reporter';
import type { ProcessInfo } from '@dirigo/reporter/node';

/** The tab's first mark waits for the answer, which usually takes 10 to 30 ms. */
const TIMEOUT_MS = 500;

/** Asks the program itself, because no hook names its version and a resumed rollout names an earlier one. */
export function versionOf({ pid, argv: [program = 'codex'] }: ProcessInfo, env: Env): string | undefined {
  const path = process.platform === 'linux' ? `/proc/${pid}/exe` : program;
  const { stdout } = spawnSync(path, ['--version'], { env, encoding: 'utf8', timeout: TIMEOUT_MS });
  return /^codex-cli (\S+)/.exec(stdout ?? '')?.[1];
}
