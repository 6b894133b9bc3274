import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLIS } from '../../../packages/cli/src/clis.ts';
import { needs } from '../../harness/needs.ts';
import { openShell, TITLE_ONLY } from './shell.ts';
import { STAND_IN, withUser } from './user.ts';

const SHELLS = {
  bash: { file: '.bashrc', first: '' },
  zsh: { file: '.zshrc', first: 'autoload -U compinit; compinit -u' },
  fish: { file: '.config/fish/config.fish', first: 'set fish_greeting; set -g fish_autosuggestion_enabled 0' },
};
/** Stands in for an agent, and shows whether `dirigo run` started it. */
const AGENT =
  '#!/bin/sh\necho 2.2.5; printf "<%s>" "$(printenv DIRIGO_OUTPUTS || echo direct)" "$@"; echo; [ "$1" != fail ]\n';

/** Runs setup, and pastes the lines that it prints between `before` and the end of the start-up file. */
async function setUp(user, shell, before = '') {
  user.env.SHELL = `/bin/${shell}`;
  user.write(join(user.bin, 'opencode'), AGENT, 0o755);
  const { file, first } = SHELLS[shell];
  const lines = [...(await user.setup('opencode')).matchAll(new RegExp(`~/${file}.*\n +(.*)`, 'g'))].map(
    ([, line]) => line,
  );
  // This folder keeps fish from making completions out of every manual page.
  user.write(join(user.home, '.local/share/fish/generated_completions/none'), '');
  user.write(join(user.home, file), [first, before, ...lines, ''].join('\n'));
  rmSync(user.repo, { recursive: true });
  return openShell(user, shell);
}

describe.each(Object.keys(SHELLS).filter((shell) => needs(shell)))('in %s', (shell) => {
  test("the printed lines wrap an agent, keep the user's alias, add completions, and do no harm once Dirigo is gone", () =>
    withUser(
      [STAND_IN],
      async (user) => {
        const alias = shell === 'fish' ? "alias oc 'opencode --mine'" : "alias opencode='opencode --mine'";
        const tab = await setUp(user, shell, alias);
        const name = shell === 'fish' ? 'oc' : 'opencode';
        expect(tab.startUp).toEqual([]);
        expect(await tab.enter(`${name} 'a  b' '' '$x'`)).toContain('<packet><--mine><a  b><><$x>');
        expect(await tab.enter(`${name} | cat`)).toContain('<direct><--mine>');
        expect(await tab.enter("'opencode' fail || echo failed")).toMatch(/<packet><fail>\nfailed/);

        user.write(join(user.project, 'recording.cast'), '');
        for (const [typed, completed] of [
          ['dirigo doc', 'dirigo doctor'],
          ['dirigo doctor --pl', 'dirigo doctor --play'],
          ['dirigo send interr', 'dirigo send interrupted'],
          ['dirigo setup openc', 'dirigo setup opencode'],
          ['dirigo inspect reco', 'dirigo inspect recording.cast'],
          ['dirigo run -- whoam', 'dirigo run -- whoami'],
        ]) {
          tab.press(`${typed}\t`);
          await tab.sees(`ready> ${completed}`);
          tab.press('\x15');
        }

        await tab.enter('dirigo remove');
        expect(await tab.enter(name)).toBe('2.2.5\n<direct><--mine>');
        expect((await openShell(user, shell)).startUp).toEqual([]);
      },
      { ...TITLE_ONLY, name: "it's 日本" },
    ));
});

test("the first release's alias still works beside it, and a function of the user's is left alone", () =>
  withUser(
    [STAND_IN],
    async (user) => {
      const [other] = CLIS.filter(({ program }) => program !== 'opencode');
      user.write(join(user.bin, other.program), '#!/bin/sh\nexit 1\n', 0o755);
      const alias = "alias opencode='~/.local/share/dirigo/bin/dirigo.js run -- opencode'";
      const tab = await setUp(user, 'bash', `${alias}\n${other.program}() { echo mine; }`);
      expect(await tab.enter(`opencode x; ${other.program}`)).toBe('2.2.5\n<packet><x>\nmine');
    },
    TITLE_ONLY,
  ));

test('every CLI on the PATH is wrapped, but only where the title adds something', () =>
  withUser(
    [],
    async (user) => {
      const programs = CLIS.map(({ program }) => program);
      const wrapped = async (env) => (await user.dirigo(['init', 'bash'], env)).text.match(/(?<=function )\S+/g) ?? [];
      expect(await wrapped({ PATH: user.bin })).toEqual([]);
      for (const program of programs) user.write(join(user.bin, program), '', 0o755);
      const iterm = (TERM_PROGRAM_VERSION) => ({ TERM_PROGRAM: 'iTerm.app', TERM_PROGRAM_VERSION });
      const kitty = { TERM: 'xterm-kitty' };
      for (const env of [{}, { TERM_PROGRAM: 'vscode' }, { ZELLIJ: '0' }, iterm('3.6.9'), kitty]) {
        expect([env, await wrapped(env)]).toEqual([env, programs]);
      }
      user.write(join(user.home, '.config/kitty/tab_bar.py'), 'dirigo');
      user.write(join(user.home, '.config/kitty/kitty.conf'), 'tab_bar_style custom');
      const tmux = { TMUX: `${user.root}/tmux,0,0`, TMUX_PANE: '%0' };
      for (const env of [
        tmux,
        { LC_DIRIGO_ACTIVITY: '2' },
        { DIRIGO_OUTPUTS: 'off' },
        { TERM: 'linux' },
        iterm('3.7.0'),
        kitty,
      ]) {
        expect([env, await wrapped(env)]).toEqual([env, []]);
      }
    },
    TITLE_ONLY,
  ));
