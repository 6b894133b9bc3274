import { appendFileSync, mkdtempSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MAX_LINE_BYTES, tailFile } from '../../src/follower/tail.ts';

function follow(content?: string, pace?) {
  const folder = mkdtempSync(join(tmpdir(), 'dirigo-tail-'));
  const path = join(folder, 'session.jsonl');
  if (content !== undefined) writeFileSync(path, content);
  const batches = [];
  const tail = tailFile(path, (lines, batch) => batches.push([batch, ...lines]), expect.unreachable, undefined, pace);
  tail.catchUp();
  onTestFinished(() => {
    tail.close();
    rmSync(folder, { recursive: true });
  });
  /** The batches that a change leads to. */
  const after = (change) => {
    batches.length = 0;
    change();
    tail.catchUp();
    return [...batches];
  };
  return { path, batches, after, append: (bytes) => after(() => appendFileSync(path, bytes)) };
}

test('a BOM, CRLF and blank lines read like a clean file', () => {
  expect(follow('\ufeffone\r\n\r\ntwo\r\n').batches).toEqual([['backlog', 'one', 'two']]);
});

test('a line is held back until it is whole, even when it is cut inside a character', () => {
  const { append } = follow('');
  const bytes = Buffer.from('日本語\n');
  expect(append(bytes.subarray(0, 4))).toEqual([]);
  expect(append(bytes.subarray(4))).toEqual([['new', '日本語']]);
});

test('a file that appears later is noticed unasked, and so is what is added to it', async () => {
  const { path, batches } = follow();
  writeFileSync(path, 'one\n');
  await vi.waitFor(() => expect(batches).toEqual([['backlog', 'one']]));
  appendFileSync(path, 'two\n');
  await vi.waitFor(() => expect(batches[1]).toEqual(['new', 'two']));
});

test('lines are noticed unasked at every pace, as the file is polled, falls quiet and is watched again', async () => {
  const { path, batches } = follow('');
  for (const pause of [0, 5, 100, 160, 170, 180, 190, 200, 400]) {
    await sleep(pause);
    appendFileSync(path, `${pause}\n`);
    await vi.waitFor(() => expect(batches.at(-1)).toEqual(['new', `${pause}`]), { interval: 2 });
  }
});

test('an eager tail reads a first change at once and the next by polling, which ends once the file is quiet', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const { path, batches } = follow('', { pollMs: () => 20, eager: true });
  await sleep(20);
  appendFileSync(path, 'one\n');
  while (vi.getTimerCount() === 0) await sleep(20);
  expect(batches.at(-1)).toEqual(['new', 'one']);
  appendFileSync(path, 'two\n');
  await sleep(50);
  expect(batches.at(-1)).toEqual(['new', 'one']);
  vi.advanceTimersByTime(300);
  await sleep(100);
  expect([batches.at(-1), vi.getTimerCount()]).toEqual([['new', 'two'], 0]);
});

test('a file that is removed and made again at once is still watched', async () => {
  const { path, batches } = follow('one\ntwo\n');
  rmSync(path);
  writeFileSync(path, 'a\n');
  await vi.waitFor(() => expect(batches.at(-1)).toEqual(['broken', 'a']));
  await sleep(50);
  appendFileSync(path, 'b\n');
  await vi.waitFor(() => expect(batches.at(-1)).toEqual(['new', 'b']));
});

test('a line over the limit is skipped whole', () => {
  expect(follow('').append(`one\n${'x'.repeat(MAX_LINE_BYTES * 2.5)}\ntwo\n`)).toEqual([
    ['new', 'one'],
    ['new', 'two'],
  ]);
});

test('a truncated, replaced or removed file is reported as broken, and followed on', () => {
  const { path, after, append } = follow('one\ntwo\n');
  expect(after(() => writeFileSync(path, 'a\n'))).toEqual([['broken', 'a']]);
  writeFileSync(`${path}.new`, 'a longer one\n');
  expect(after(() => renameSync(`${path}.new`, path))).toEqual([['broken', 'a longer one']]);
  expect(append('b\n')).toEqual([['new', 'b']]);
  expect(after(() => rmSync(path))).toEqual([['broken']]);
});

test('of a file that grows by 500 MB, only the end is read', () => {
  const { path, after, append } = follow('one\n');
  const grow = () => {
    truncateSync(path, 500_000_000);
    appendFileSync(path, '\nlast\n');
  };
  expect(after(grow)).toEqual([['broken', 'last']]);
  expect(append('next\n')).toEqual([['new', 'next']]);
});
