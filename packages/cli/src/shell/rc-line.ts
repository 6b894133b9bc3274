import { join } from 'node:path';
import { STORE, word } from '@dirigo/installer';
import type { Shell } from './shells.ts';

/** Finds the line of `rcLine` in an rc file, and one that runs `dirigo init`. */
export const INIT_LINE = /dirigo\S* init |dirigo\/bin\/shell\/init\./;

/** The line that loads Dirigo into a shell. It starts no Node, and is silent once Dirigo is gone. */
export function rcLine(shell: Shell, folder = join(STORE, 'bin/shell'), programs: string[] = []): string {
  const file = word(join(folder, shell === 'fish' ? 'init.fish' : 'init.sh'));
  const load = shell === 'fish' ? `not test -r ${file}; or source ${file}` : `[ ! -r ${file} ] || . ${file} ${shell}`;
  return [load, ...programs].join(' ');
}
