import { expect, test } from 'vitest';
import { CLIS } from '../../cli/src/clis.ts';
import { routeOf, sequenceOf } from '../src/banners.ts';
import { jobOf } from '../src/reader/job.ts';
import { parseRequest } from '../src/requests.ts';

const SSH = { SSH_CONNECTION: '10.0.0.1 1 10.0.0.2 22' };

test.each([
  ['xterm-256color kitty(0.43.1)', {}, '99'],
  ['rxvt-unicode-256color ', {}, '777'],
  ['xterm-256color ', { KONSOLE_VERSION: '240802' }, '777'],
  ['xterm-256color ', { LC_TERMINAL: 'iTerm2', ...SSH }, '9'],
  ['xterm-256color ', { VTE_VERSION: '7006' }, 'desktop 777'],
  ['xterm-256color VTE(7800)', { TERM_PROGRAM: 'ghostty' }, 'desktop 777'],
  ['xterm-256color VTE(7800)', SSH, '777'],
  ['xterm-256color ', { TERM_PROGRAM: 'Apple_Terminal' }, 'desktop 9'],
  ['xterm-256color xterm.js(6.0.0)', { TERM_PROGRAM: 'vscode' }, 'desktop 9'],
  ['xterm-256color ', SSH, '9'],
  ['linux ', SSH, ''],
])('the banner for "%s" with %j goes by: %s', (names, env, expected) => {
  const { desktop, osc } = routeOf('on', names, env);
  expect([desktop && 'desktop', osc].filter(Boolean).join(' ')).toBe(expected);
});

test('a sequence that the user has chosen is used in any terminal', () =>
  expect(routeOf('777', 'xterm-kitty ', {})).toEqual({ desktop: false, osc: '777' }));

test.each([
  ['9', '\x1b]9;Dirigo: 4,1 failed: a,b\x07'],
  ['99', '\x1b]99;;Dirigo: 4,1 failed: a,b\x1b\\'],
  ['777', '\x1b]777;notify;Dirigo;4,1 failed: a,b\x07'],
])('a name adds no field to OSC %s', (osc, sequence) =>
  expect(sequenceOf(osc, { title: '4;1 failed', body: 'a;b' })).toBe(sequence),
);

test.each([
  [['-zsh'], { pid: 1, kind: 'prompt' }],
  [['sh deploy.sh', 'sleep 9'], { pid: 1, kind: 'program' }],
  [['sh deploy.sh', 'ssh devbox'], { pid: 2, kind: 'connection', isMultiplexer: false }],
  [['node /usr/bin/codex', '/lib/codex'], { pid: 2, cli: { name: 'codex' }, isInteractive: true }],
  [['codex exec hi'], { pid: 1, isInteractive: false }],
])('the job of %j', (commands, job) => {
  const foreground = commands.map((command, index) => ({ pid: index + 1, argv: command.split(' ') }));
  expect(jobOf(foreground, CLIS)).toMatchObject(job);
});

test("a request's source may hold dots, and any other file is no request", () => {
  expect(parseRequest('/f', 'banner.%3.failed.99.a.b')).toEqual({
    type: 'banner',
    pane: '%3',
    state: 'failed',
    source: 'a.b',
  });
  for (const name of ['.DS_Store', 'probe.3;ls', 'banner.%3.asleep.99.a'])
    expect(parseRequest('/f', name)).toBeUndefined();
});
