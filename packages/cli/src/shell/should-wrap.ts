// The entry of bin/should-wrap.mjs, which takes an agent's command line. If `dirigo run` would add a mark and change
// nothing else, it prints the path of this Node. It fails on a Node that is too old, so that the shell tries another.
import { isNewEnough } from '@dirigo/installer/remembered-node';
import { needsTitle } from '../diagnosis/title.ts';
import { opensSession, wouldHideAgent } from '../run/command-line.ts';
import { isExact } from '../run/launch.ts';
import { loadAddon } from '../run/pty.ts';

/** The addon may be missing, and the PTYs may have run out. */
function hasPty(): boolean {
  try {
    return Boolean(loadAddon().open(1, 1));
  } catch {
    return false;
  }
}

if (!isNewEnough(process.versions.node)) process.exit(1);
const command = process.argv.slice(2);
if (opensSession(command) && needsTitle() && !wouldHideAgent() && isExact(command) && hasPty()) {
  console.log(process.execPath);
}
