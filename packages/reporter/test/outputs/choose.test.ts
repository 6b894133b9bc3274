import { expect, test } from 'vitest';
import { chooseOutputs } from '../../src/outputs/choose.ts';

const TMUX = { TMUX: '/tmp/tmux-1/default,1,0', TMUX_PANE: '%3' };
const GHOSTTY = { TERM_PROGRAM: 'ghostty', TERM_PROGRAM_VERSION: '1.3.1' };
const ITERM = { TERM_PROGRAM: 'iTerm.app', LC_TERMINAL: 'iTerm2' };

const choose = (env, native = [], log = (_) => {}) => chooseOutputs({ source: 'codex', env, native }, log).join(' ');

test.each([
  ['an unknown terminal', { TERM: 'xterm-256color' }, 'program-status'],
  ['the Linux console', { TERM: 'linux' }, ''],
  ['kitty', { TERM: 'xterm-kitty' }, 'program-status user-var'],
  ['kitty started from Ghostty', { ...GHOSTTY, TERM: 'xterm-kitty' }, 'program-status user-var'],
  ['WezTerm 20240203', { TERM_PROGRAM: 'WezTerm', TERM_PROGRAM_VERSION: '20240203-110809' }, 'program-status user-var'],
  [
    'a later WezTerm',
    { TERM_PROGRAM: 'WezTerm', TERM_PROGRAM_VERSION: '20260101-1' },
    'program-status user-var progress',
  ],
  ['iTerm2 3.5', { ...ITERM, TERM_PROGRAM_VERSION: '3.5.14' }, 'program-status user-var'],
  ['iTerm2 3.6.10', { ...ITERM, TERM_PROGRAM_VERSION: '3.6.10' }, 'program-status user-var progress'],
  ['iTerm2 over ssh', { LC_TERMINAL: 'iTerm2', LC_TERMINAL_VERSION: '3.7.0' }, 'program-status user-var progress'],
  ['VS Code started from iTerm2', { ...ITERM, TERM_PROGRAM: 'vscode' }, 'program-status progress'],
  ['VTE 0.52', { VTE_VERSION: '5202' }, ''],
  ['VTE 0.54', { VTE_VERSION: '5400' }, 'program-status'],
  ['a terminal with an empty VTE_VERSION', { VTE_VERSION: '' }, 'program-status'],
  ['Ghostty', GHOSTTY, 'program-status progress'],
  ['Ghostty 1.1', { ...GHOSTTY, TERM_PROGRAM_VERSION: '1.1.3' }, 'program-status'],
  ['Ghostty of no known version', { TERM_PROGRAM: 'ghostty' }, 'program-status'],
  ['Windows Terminal', { WT_SESSION: 'x' }, 'program-status progress'],
  [
    'tmux, whatever its variables once described',
    { ...TMUX, ...ITERM, LC_DIRIGO_ACTIVITY: '2' },
    'tmux program-status',
  ],
  ['tmux with no pane', { ...TMUX, TMUX_PANE: '%1; kill-server', LC_DIRIGO_ACTIVITY: '2' }, ''],
  ['zellij', { ZELLIJ: '0', LC_DIRIGO_ACTIVITY: '2', ...GHOSTTY }, 'program-status'],
  ['GNU screen', { STY: '1.test', ...GHOSTTY }, ''],
])('the defaults for %s', (_, env, names) => expect(choose(env)).toBe(`${names} status`.trim()));

test.each(['2', '3', '10', '2,paced'])('LC_DIRIGO_ACTIVITY=%s asks for packets', (value) =>
  expect(choose({ LC_DIRIGO_ACTIVITY: value })).toBe('packet program-status status'),
);

test.each(['', '0', '1', '1,paced', 'yes', '-2'])('LC_DIRIGO_ACTIVITY=%s does not', (value) =>
  expect(choose({ LC_DIRIGO_ACTIVITY: value })).toBe('program-status status'),
);

test.each(['tmux-256color', 'screen', 'xterm'])('with TERM=%s, a CLI may get no answer to its query', (TERM) => {
  expect(choose({ TERM }, ['program-status'])).toBe('program-status status');
  expect(choose({ TERM, LC_DIRIGO_ACTIVITY: '2' }, ['program-status'])).toBe('packet status');
});

test('what the CLI sends itself is left to it, unless tmux loses it', () => {
  expect(choose(GHOSTTY, ['program-status'])).toBe('progress status');
  expect(choose(GHOSTTY, ['progress'])).toBe('program-status status');
  expect(choose(TMUX, ['program-status'])).toBe('tmux program-status status');
});

test('VS Code gets progress also from a CLI that sends it itself to other terminals', () =>
  expect(choose({ TERM_PROGRAM: 'vscode' }, ['progress'])).toBe('program-status progress status'));

test.each([
  [' Progress, packet ,packet', 'packet progress'],
  ['off', ''],
  ['packet,off', ''],
  [' , ', 'progress status'],
])('DIRIGO_OUTPUTS="%s" gives "%s"', (value, names) =>
  expect(choose({ ...GHOSTTY, DIRIGO_OUTPUTS: value }, ['program-status'])).toBe(names),
);

test('an unknown name is logged, and the others still count', () => {
  const logged = [];
  expect(choose({ DIRIGO_OUTPUTS: 'pakket,tmux' }, [], (line) => logged.push(line))).toBe('tmux');
  expect(logged[0]).toMatch(/unknown output "pakket". Use packet, tmux/);
});
