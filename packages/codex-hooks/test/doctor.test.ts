import { diagnoseHiddenVariables, fix } from '@dirigo/installer';
import { processes } from '@dirigo/reporter/node';
import { afterEach, expect, test, vi } from 'vitest';
import * as cli from '../src/cli.ts';

afterEach(() => vi.restoreAllMocks());

test('doctor names a TUI whose variables are hidden, if a daemon runs its hooks', () => {
  const how = fix('Start it with:', 'codex --no-daemon');
  const tuis = [1, 2].map((pid) => ({ pid, tty: `/dev/ttys00${pid}`, argv: ['/opt/bin/codex'] }));
  const daemon = { pid: 3, argv: ['codex', 'app-server', '--listen', 'unix://'] };
  const list = vi.spyOn(processes, 'list').mockReturnValue(tuis);
  vi.spyOn(processes, 'isAlive').mockReturnValue(true);
  vi.spyOn(processes, 'env').mockImplementation((pid) => (pid === 1 ? { TERM: 'xterm' } : {}));
  expect(diagnoseHiddenVariables(cli, how)).toEqual([]);
  list.mockReturnValue([...tuis, daemon]);
  expect(diagnoseHiddenVariables(cli, how)).toMatchObject([
    {
      id: 'hidden-variables',
      text: expect.stringContaining('in /dev/ttys002.'),
      cure: { lines: ['codex --no-daemon'] },
    },
  ]);
});
