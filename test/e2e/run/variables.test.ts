import { expect, test } from 'vitest';
import { needs } from '../../harness/needs.ts';
import { DIRIGO } from '../../harness/paths.ts';
import { until } from '../../harness/until.ts';
import { addTmux } from '../tmux/server.ts';
import { open, RUN } from './tab.ts';

test.runIf(needs('tmux')).each([
  ['/proc', {}],
  ['ps', { DIRIGO_TEST_PS: '1' }],
])('by %s, a tmux under `dirigo run` marks its panes, also for a `dirigo run` in one', async (_, env) => {
  const { sandbox, tab } = await open(env);
  addTmux(sandbox);
  const send = (state) => `node ${DIRIGO} send ${state}`;
  const inPane = `${send('waiting')}; read _; ${RUN.join(' ')} sh -c '${send('running')}; read _'`;
  tab.run([...RUN, 'tmux', 'new-session', inPane]);
  const state = () =>
    sandbox.exec(['tmux', 'display', '-p', '#{@dirigo_state}']).then(({ stdout }) => stdout.trim(), String);
  await until(async () => (await state()) === 'waiting', 'the first mark');
  tab.press('\r');
  await until(async () => (await state()) === 'running', 'the mark from behind the inner run');
  expect(sandbox.log().match(/(?<=send outputs )\S+$/gm)).toEqual(['tmux,program-status,status', 'packet']);
});
