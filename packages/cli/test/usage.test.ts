import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { DIRIGO } from '../../../test/harness/paths.ts';
import { openTab } from '../../../test/harness/tab.ts';
import { CLIS } from '../src/clis.ts';

const env = { HOME: '/nonexistent', PATH: '/nonexistent', TERM: 'xterm-256color' };
const dirigo = (...args) => spawnSync(process.execPath, [DIRIGO, ...args], { env, encoding: 'utf8' });

const listed = dirigo('--help').stdout.split('Commands:')[1].split('\n\n')[0];
const COMMANDS = listed.match(/(?<=^ {2})\w+/gm).filter((name) => name !== 'help');

test('the help lists every command', () => {
  expect(COMMANDS).toEqual([
    'setup',
    'init',
    'doctor',
    'remove',
    'status',
    'watch',
    'wait',
    'pick',
    'jump',
    'seen',
    'run',
    'send',
    'inspect',
    'acp',
  ]);
});

describe.each(['', ...COMMANDS])('dirigo %s', (name) => {
  const words = name ? [name] : [];

  test('--help gives an example', () => {
    const { status, stdout } = dirigo(...words, '--help');
    expect(status).toBe(0);
    expect(stdout).toMatch(new RegExp(`\nExamples?:\n.*dirigo ${name}`, 's'));
  });

  test('a mistyped option is named, with exit code 2', () => {
    const { status, stdout, stderr } = dirigo(...words, '--hlep');
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain("unknown option '--hlep'");
  });
});

// One formatter writes the help and the errors of every command.
test('under NO_COLOR the help and errors have no styles on a terminal', async () => {
  const tab = openTab({ env: { ...env, NO_COLOR: '1' }, cwd: '/' });
  try {
    for (const args of [['--help'], ['status', '--help'], ['status', '--hlep']])
      await tab.sees(tab.run([process.execPath, DIRIGO, ...args]));
    expect(tab.chunks.map(({ data }) => data).join('')).not.toMatch(/\[[\d;]+m/);
  } finally {
    tab.close();
  }
});

const NAMES = CLIS.map(({ name }) => name).join(', ');

test.each([
  [['setpu'], 'Did you mean setup?'],
  [['setup', 'cluade'], NAMES],
  [['remove', 'cdoex'], NAMES],
  [['doctor', 'gork'], NAMES],
  [['doctor', '--json', '--play'], 'cannot be used with'],
  [['send', 'runing'], 'running, waiting'],
  [['run'], 'missing required argument'],
  [['status', '--state', 'waiting,done'], 'running, waiting'],
  [['status', '--json', '--short'], 'cannot be used with'],
  [['watch', '--pane', '7'], 'such as %7'],
  [['watch', '--exec', ''], 'The command is empty'],
  [['wait', '--pid', ''], 'a whole number'],
  [['wait', '--timeout', '5m'], 'a number of seconds'],
])('%j is answered with what would do, and exit code 2', (args, hint) => {
  const { status, stderr } = dirigo(...args);
  expect(status).toBe(2);
  expect(stderr).toContain(hint);
});
