import { appendFileSync, mkdtempSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_LINE_BYTES, tailFile } from '../src/tail.ts';

function follow(content?: string) {
  const folder = mkdtempSync(join(tmpdir(), 'dirigo-tail-'));
  const path = join(folder, 'session.jsonl');
  if (content !== undefined) writeFileSync(path, content);
  const batches = [];
  const tail = tailFile(path, (lines, batch) => batches.push([batch, ...lines]), expect.unreachable);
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
