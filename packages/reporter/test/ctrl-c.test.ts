import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

function pressCtrlC(setUp) {
  const script = `
    import { onCtrlC } from '${new URL('../src/node/ctrl-c.ts', import.meta.url)}';
    import { setTimeout as sleep } from 'node:timers/promises';
    ${setUp}
    onCtrlC(() => sleep(10).then(() => console.log('marked')));
    process.kill(process.pid, 'SIGINT');
    await sleep(500);`;
  return spawnSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script], { encoding: 'utf8' });
}

test('the process still dies of the signal, once the tab is marked', () => {
  expect(pressCtrlC('')).toMatchObject({ signal: 'SIGINT', stdout: 'marked\n' });
});

test("another plugin's listener gets the signal once, and decides", () => {
  const result = pressCtrlC("process.on('SIGINT', () => console.log('received'));");
  expect(result).toMatchObject({ status: 0, stdout: 'received\nmarked\n' });
});
