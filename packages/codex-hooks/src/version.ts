// No hook names Codex's version, and a resumed rollout names an earlier one.
import { spawnSync } from 'node:child_process';
import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { type Env, parseJson } from '@dirigo/reporter';
import { type ProcessInfo, processes } from '@dirigo/reporter/node';
import * as z from 'zod/mini';
import { VERSION_TIMEOUT_MS } from './timing.ts';

const manifest = z.object({ version: z.string() });

/** Codex's own packages have a manifest beside their `bin` folder. Other packagers may ship the program alone. */
function packagedVersion(program: string): string | undefined {
  try {
    return parseJson(manifest, readFileSync(join(realpathSync(program), '../../codex-package.json'), 'utf8'))?.version;
  } catch {
    return undefined;
  }
}

/** The first mark waits for this, and on a busy machine the program may not answer in time. */
function askedVersion(program: string, env: Env): string | undefined {
  const { stdout } = spawnSync(program, ['--version'], { env, encoding: 'utf8', timeout: VERSION_TIMEOUT_MS });
  return /^codex-cli (\S+)/.exec(stdout ?? '')?.[1];
}

export function versionOf({ pid }: ProcessInfo, env: Env): string | undefined {
  const program = processes.program(pid) ?? 'codex';
  return packagedVersion(program) ?? askedVersion(program, env);
}
