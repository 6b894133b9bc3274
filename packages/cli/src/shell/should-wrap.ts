// The entry of bin/should-wrap.mjs, which takes an agent's command line. If `dirigo run` would add a mark and change
// nothing else, it prints the path of this Node. It fails on a Node that is too old, so that the shell tries another.
import { isNewEnough } from '@dirigo/installer/remembered-node';
import { needsTitle } from '../diagnosis/title.ts';
import { ptyOwner } from '../install/pty.ts';
import { opensSession } from '../run/command-line.ts';

if (!isNewEnough(process.versions.node)) process.exit(1);
if (opensSession(process.argv.slice(2)) && needsTitle() && ptyOwner()) console.log(process.execPath);
