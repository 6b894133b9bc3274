// Left to itself, a Node process resets the terminal's settings as it ends, under whatever program has them by then.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DIRIGO } from '../../harness/paths.ts';
import { KEYS } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';
import { open } from './tab.ts';

const LISTED = 'until [ -s out ]; do sleep 0.05; done';

test.each([
  ['wait ends', `dirigo wait --all --state completed >out & sleep 0.3`, 'dirigo send completed; wait'],
  ['watch is killed', `dirigo watch --json >out & ${LISTED}`, 'kill $!; wait'],
  ['run ends with no PTY', `dirigo run -- sh -c 'echo; read _ <fifo' >out & ${LISTED}`, 'echo >fifo; wait'],
  ['run has shown its outcome again', 'set -m; dirigo run -- true; sleep 0.2', 'read _'],
])("another program's settings stay when %s", async (_, before, after) => {
  const { sandbox, tab } = await open({ LC_DIRIGO_ACTIVITY: '' });
  sandbox.write(join(sandbox.bin, 'dirigo'), `#!/bin/sh\nexec node '${DIRIGO}' "$@"`, 0o755);
  const script = `mkfifo fifo; dirigo send running\n${before}\nstty -echo; echo set\n${after}\necho "<$(stty -a | grep -c -e '-echo ')>"`;
  sandbox.write(join(sandbox.project, 'script'), script);
  tab.run(['sh', 'script']);
  await tab.sees(/^set$/m);
  await until(() => !sandbox.processes().some(({ command }) => command.includes('title-again')), 'the second title');
  tab.press(KEYS.enter);
  await tab.sees(/<\d>/);
  expect(tab.screen()).toContain('<1>');
});
