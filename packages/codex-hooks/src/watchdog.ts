import { dirname, join } from 'node:path';
import { createWatchdog } from '@dirigo/follower';

const [, script = '', folder = ''] = process.argv;

/**
 * No hook fires when a turn fails or a command is approved, so a killed follower must come back by itself. An empty
 * message starts the next one. A follower that ends in the normal way leaves no saved tab, and stays ended.
 */
export const startWatchdog = createWatchdog(
  'for tab in "$2"/tab.*; do [ -e "$tab" ] && exec /bin/sh "$1" codex 0; done',
  join(dirname(script), 'forward.sh'),
  folder,
);
