import { spawnSync } from 'node:child_process';
import type { Env } from '../host.ts';
import { chooseOutputs, isOverridden } from '../outputs/choose.ts';
import { paneOf } from '../outputs/terminals.ts';
import { IS_READ } from '../outputs/tmux-reader.ts';
import { PROGRAM_TIMEOUT_MS } from '../timing.ts';

/**
 * Whether the agent with these variables needs its plugin to keep its record. It is for a CLI that sends OSC 7501,
 * whose record `dirigo run` and the tmux plugin's reader keep themselves.
 */
export function wantsRecord(env: Env): boolean {
  if (isOverridden(env)) return chooseOutputs({ source: '', env }, () => {}).includes('status');
  const pane = paneOf(env);
  if (!pane) return true;
  const options = { env: { ...env }, encoding: 'utf8', timeout: PROGRAM_TIMEOUT_MS } as const;
  return !spawnSync('tmux', ['display-message', '-p', '-t', pane, IS_READ], options).stdout?.includes('read');
}
