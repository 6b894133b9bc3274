import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { statusFolder } from '@dirigo/reporter/node';
import { expect, onTestFinished, test } from 'vitest';
import { needs } from '../../../test/harness/needs.ts';
import { temporaryFolder } from '../../../test/harness/paths.ts';
import { withoutTwins } from '../src/alive.ts';
import { branchOf } from '../src/branch.ts';
import { nextAgent } from '../src/jump.ts';
import { namedRecords } from '../src/name.ts';

function folder() {
  const root = temporaryFolder();
  onTestFinished(() => rmSync(root, { recursive: true }));
  return root;
}

test.runIf(needs('git'))(
  'the branch is that of the folder, below it and in a worktree, and none when detached',
  async () => {
    const root = folder();
    const git = (...args) =>
      execFileSync('git', ['-C', join(root, 'shop'), '-c', 'user.name=a', '-c', 'user.email=a@b', ...args], {
        env: { PATH: process.env.PATH },
      });
    mkdirSync(join(root, 'shop/src'), { recursive: true });
    git('init', '-qb', 'main');
    git('commit', '-qm', 'first', '--allow-empty');
    git('worktree', 'add', '-qb', 'fix/店', '../tree');
    git('worktree', 'add', '-q', '--detach', 'inside');
    const folders = ['shop', 'shop/src', 'tree', 'shop/inside', 'shop/.git/HEAD/x'];
    expect(await Promise.all(folders.map((name) => branchOf(join(root, name))))).toEqual([
      'main',
      'main',
      'fix/店',
      undefined,
      undefined,
    ]);
  },
);

test('a name is written when it changes, and not for each frame of a spinner', () => {
  const env = { HOME: folder() };
  const [records, path] = [namedRecords(env), join(statusFolder(env), '1.a.json')];
  records.setTitle('⠋ one');
  records.save('1.a.json', '{"id":"a"}');
  const { ino } = statSync(path);
  records.setTitle('⠙ one');
  expect([readFileSync(path, 'utf8'), statSync(path).ino]).toEqual(['{"id":"a","name":"one"}', ino]);
  records.setTitle('two');
  expect(readFileSync(path, 'utf8')).toContain('"two"');
  records.save('1.a.json', undefined);
  records.setTitle('three');
  expect(statSync(path, { throwIfNoEntry: false })).toBe(undefined);
});

test('an agent that two writers know is listed once', () => {
  const idsOf = (...states) =>
    withoutTwins(states.map((state, id) => ({ id, source: 'codex', tty: '/dev/pts/1', state }))).map(({ id }) => id);
  expect([idsOf(null, 'running'), idsOf(null, null)]).toEqual([[1], [0]]);
});

test('the round of jumps starts again when the user has left the last stop, or its agent has moved on', () => {
  const [a, b, c] = ['waiting', 'waiting', 'failed'].map((state, since) => ({ id: 'abc'[since], state, since }));
  const all = [a, b, c];
  expect([nextAgent(all), nextAgent(all, a), nextAgent(all, b), nextAgent(all, c)]).toEqual([a, b, c, a]);
  expect(nextAgent(all, b, (agent) => agent === c)).toBe(a);
  expect(nextAgent([a, c, { ...b, state: 'running', since: 9 }], b)).toBe(a);
  expect([nextAgent([a], a, () => true), nextAgent([{ ...c, seen: true }])]).toEqual([a, undefined]);
});
