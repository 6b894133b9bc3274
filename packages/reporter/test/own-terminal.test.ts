import { expect, test } from 'vitest';
import { ownersOf, tableOf, withoutStale } from '../src/own-terminal.ts';

const PANE = { TERM: 'tmux-256color', TERM_PROGRAM: 'tmux', TMUX: '/tmp/a,b/default,10,0', TMUX_PANE: '%1' };
const RUN = { DIRIGO_RUN: '30', LC_DIRIGO_ACTIVITY: '2' };
const TABLE = tableOf(`
     1     0 Ss   ??       /sbin/launchd
    10     1 Ss   ??       tmux
    11    10 Ss   ttys001  -zsh
    12    11 S+   ttys001  agent in a pane
    13     1 S    ttys001  orphan in a pane
    20    11 S    ttys001  editor in the background
    21    20 Ss   ttys002  zsh
    22    21 S+   ttys002  agent in the editor
    23     1 S    ttys002  orphan in the editor
    30    11 S+   ttys001  node
    31    30 Ss   ttys003  dash
    32    31 S+   ttys003  agent under run
    40     1 Ss   ??       /usr/bin/zellij
    41    40 Ss+  ttys004  agent in zellij
    50     1 Ss   ??       daemon
    60     0 Ss+  ttys005  agent in a container
`);

/** `owners` has the variables of each owner that shows them. */
function believed(pid, env, owners = {}) {
  const row = TABLE.get(pid);
  return withoutStale(env, row.tty && ownersOf(row, TABLE).map((owner) => ({ ...owner, env: owners[owner.pid] })));
}

test('a pane is believed in it, behind a program that copies its terminal to it, and where that cannot be known', () => {
  for (const pid of [12, 13, 32, 50, 60]) expect(believed(pid, PANE, { 30: PANE })).toEqual(PANE);
});

test("a pane, and the packets that tmux's plugin asked for, are not believed in an editor that was started from it", () => {
  const own = { TERM: 'xterm-256color', TERM_PROGRAM: 'vscode' };
  for (const pid of [22, 23]) expect(believed(pid, { ...PANE, ...own, LC_DIRIGO_ACTIVITY: '2,tmux' })).toEqual(own);
  const asking = { ...own, LC_DIRIGO_ACTIVITY: '2' };
  expect(believed(22, { ...PANE, ...asking }, { 20: { ...PANE, LC_DIRIGO_ACTIVITY: '2,tmux' } })).toEqual(asking);
});

test('a terminal of another kind is not a copy of the pane, even in its foreground', () => {
  expect(believed(32, { ...PANE, TERM: 'xterm' }, { 30: PANE })).toEqual({ TERM: 'xterm' });
});

test('screen and zellij are believed only in their own terminals', () => {
  expect(believed(22, { STY: '10.pts-0.box', ZELLIJ: '0' })).toEqual({});
  expect(believed(12, { STY: '10.pts-0.box' })).toEqual({ STY: '10.pts-0.box' });
  expect(believed(41, { ZELLIJ: '0', ...PANE }, { 40: PANE })).toEqual({
    ZELLIJ: '0',
    TERM: PANE.TERM,
    TERM_PROGRAM: 'tmux',
  });
});

test('what one terminal said of itself is not believed in another kind that inherited it', () => {
  const first = { TERM: 'xterm-256color', TERM_PROGRAM: 'iTerm.app', LC_TERMINAL: 'iTerm2', LC_DIRIGO_ACTIVITY: '2' };
  expect(believed(22, { ...first, TERM: 'alacritty' }, { 20: first })).toEqual({ TERM: 'alacritty' });
  expect(believed(22, first, { 20: first })).toEqual(first);
});

test('under `dirigo run` only packets are sent, unless outputs were chosen inside it', () => {
  expect(believed(32, RUN).DIRIGO_OUTPUTS).toBe('packet');
  expect(believed(60, RUN).DIRIGO_OUTPUTS).toBe('packet');
  const off = { DIRIGO_OUTPUTS: 'off' };
  expect(believed(32, { ...RUN, ...off }, { 30: off }).DIRIGO_OUTPUTS).toBe('packet');
  expect(believed(32, { ...RUN, ...off }, { 30: {} }).DIRIGO_OUTPUTS).toBe('off');
});

test('a daemon, an editor and a tmux that were started under `dirigo run` are not under it', () => {
  for (const pid of [50, 22, 12]) expect(believed(pid, RUN)).toEqual({});
});
