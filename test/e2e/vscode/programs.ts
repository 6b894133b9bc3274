// Programs for a terminal that report what the test tells them to, with no key pressed.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode, PROTOCOL, VERSION } from '@dirigo/protocol';
import { DIRIGO } from '../../harness/paths.ts';
import type { Sandbox } from '../../harness/sandbox.ts';

const PACKET = { protocol: PROTOCOL, version: VERSION, operation: 'set', presentation: 'markOnly' };

/** An agent on this machine. As a plugin does, it sends a packet and keeps a record. */
export function localAgent({ project, write }: Sandbox, source: string) {
  const [script, states] = [join(project, `${source}.sh`), join(project, `${source}.states`)];
  write(states, '');
  const send = `node ${DIRIGO} send "$state" --source ${source} --pid $$`;
  write(script, `#!/bin/sh\necho ${source} is up\ntail -f ${states} | while read -r state; do ${send}; done\n`, 0o755);
  return { command: script, cue: `${source} is up`, set: (state: string) => appendFileSync(states, `${state}\n`) };
}

/** A program with no plugin, which only prints. */
export function printer({ project, write }: Sandbox, app: string) {
  const file = join(project, `${app}.out`);
  write(file, `${app} is up\n`);
  const print = (text: string) => appendFileSync(file, text);
  return {
    command: `tail -f ${file}`,
    cue: `${app} is up`,
    print,
    /** Draws a spinner until the returned function is called. */
    spin() {
      const timer = setInterval(() => print('-\b'), 32);
      return () => clearInterval(timer);
    },
    packet: (state) => print(encode({ ...PACKET, source: app, state })),
    set: (state: string) => print(`\x1b]7501;state=${state}:app=${app}\x07`),
  };
}
