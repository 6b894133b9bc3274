import { spawnSync } from 'node:child_process';
import { isAtLeast } from '@dirigo/reporter';
import { ownEnv } from '@dirigo/reporter/node';
import { PROBE_TIMEOUT_MS } from '../timing.ts';

/** From this version zellij marks its own tabs from OSC 7501. */
const FIRST_WITH_STATUS = '0.46';

/** No variable has zellij's version, so its program is asked. One that is not on the PATH counts as older. */
export function isInZellijWithStatus(): boolean {
  if (!ownEnv().ZELLIJ) return false;
  const { stdout } = spawnSync('zellij', ['--version'], { encoding: 'utf8', timeout: PROBE_TIMEOUT_MS });
  return isAtLeast(/^zellij (\S+)/.exec(stdout ?? '')?.[1], FIRST_WITH_STATUS);
}
