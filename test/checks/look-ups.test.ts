// A look-up outside `Processes` works on one system only, and `DIRIGO_TEST_PS` cannot show that.
import { expect, test } from 'vitest';
import { read, SOURCES, stringsIn, withoutTypes } from './sources.ts';

const lookUpsIn = (code: string): string[] => [
  ...stringsIn(code).filter((text) => /\/proc\b|^(\/\S+\/)?(ps|lsof|pgrep|pidof)($| -)/.test(text)),
  ...(withoutTypes(code).match(/\bkill\([^()]*,0\)/g) ?? []),
];

test('each way to look up a process is noticed', () => {
  const code = "run('ps'); read('/proc/1/stat'); process.kill(-pid, 0); process.kill(pid, 'SIGURG'); // In /proc";
  expect(lookUpsIn(code)).toEqual(['ps', '/proc/1/stat', 'kill(-pid,0)']);
});

test('every look-up of a process goes through `Processes`', () => {
  const others = SOURCES.filter((path) => !path.startsWith('packages/reporter/src/node/processes'));
  expect(others.flatMap((path) => lookUpsIn(read(path)).map((text) => `${path}: ${text.slice(0, 80)}`))).toEqual([]);
});
