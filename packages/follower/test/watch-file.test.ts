import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { watchFile } from '../src/watch-file.ts';

function watch(name = 'file') {
  const folder = mkdtempSync(join(tmpdir(), 'dirigo-watch-'));
  const path = join(folder, name);
  const seen = [];
  const stop = watchFile(path, () => {
    try {
      seen.push(readFileSync(path, 'utf8'));
    } catch {
      seen.push(undefined);
    }
  });
  onTestFinished(() => {
    stop();
    rmSync(folder, { recursive: true });
  });
  return {
    path,
    seen,
    stop,
    sees: (text) => expect.poll(() => seen.at(-1), { interval: 2, timeout: 30_000 }).toBe(text),
  };
}

test('a file is noticed when it appears, also in folders that did not exist', async () => {
  const { path, sees } = watch('a/b/file');
  await sleep(50);
  mkdirSync(dirname(path), { recursive: true });
  await sleep(50);
  writeFileSync(path, 'one');
  await sees('one');
});

test('a change is noticed at any time after the one before it', async () => {
  const { path, sees } = watch();
  for (const pause of [0, 5, 25, 30, 35, 100]) {
    await sleep(pause);
    writeFileSync(path, `${pause}`);
    await sees(`${pause}`);
  }
});

test.each([
  ['removed and made again', (path) => [rmSync(path), writeFileSync(path, 'new')]],
  ['replaced', (path) => [writeFileSync(`${path}.new`, 'new'), renameSync(`${path}.new`, path)]],
])('a file that is %s is still watched', async (_, change) => {
  const { path, sees } = watch();
  writeFileSync(path, 'old');
  await sleep(100);
  change(path);
  await sees('new');
  await sleep(100);
  appendFileSync(path, 'er');
  await sees('newer');
});

test('a quiet file causes no calls, and neither does one whose watch was stopped', async () => {
  const { path, seen, sees, stop } = watch();
  writeFileSync(path, 'one');
  await sees('one');
  await sleep(300);
  seen.length = 0;
  await sleep(300);
  stop();
  writeFileSync(path, 'two');
  await sleep(100);
  expect(seen).toEqual([]);
});
