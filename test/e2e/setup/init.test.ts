import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLIS } from '../../../packages/cli/src/clis.ts';
import { rcLine } from '../../../packages/cli/src/shell/rc-line.ts';
import { needs } from '../../harness/needs.ts';
import { KEYS } from '../../harness/tab.ts';
import { openShell, TITLE_ONLY } from './shell.ts';
import { STAND_IN, withUser } from './user.ts';

const SHELLS = {
  bash: { file: '.bashrc', first: 'set -u' },
  zsh: { file: '.zshrc', first: 'autoload -U compinit; compinit -u' },
  fish: { file: '.config/fish/config.fish', first: 'set fish_greeting; set -g fish_autosuggestion_enabled 0' },
};
/** Stands in for an agent, and shows whether `dirigo run` started it. */
const AGENT = `#!/bin/sh
echo 2.2.5
[ -n "$LC_DIRIGO_ACTIVITY" ] && how=wrapped || how=direct
[ "$1" != limit ] || set -- $(ulimit -Sn) $DIRIGO_OPEN_FILES
printf '<%s>' $how $MINE "$@"; echo; [ "$1" != work ] || exec sleep 600; [ "$1" != fail ]
`;

/** Runs setup, writes these lines and Dirigo's to the start-up file, and takes away the package that setup came from. */
async function setUp(user, shell, before = [], line = rcLine(shell, join(user.store, 'bin/shell'), ['qwen'])) {
  user.env.PATH += `:${user.home}/.local/bin`;
  for (const name of ['opencode', 'qwen']) {
    rmSync(join(user.bin, name), { force: true });
    user.write(join(user.bin, name), AGENT, 0o755);
  }
  await user.setup('opencode');
  for (const name of ['claude', 'codex', 'grok']) user.write(join(user.home, 'own bin', name), AGENT, 0o755);
  user.write(join(user.bin, 'pi'), AGENT, 0o755);
  // This folder keeps fish from making completions out of every manual page.
  user.write(join(user.home, '.local/share/fish/generated_completions/none'), '');
  user.write(join(user.home, SHELLS[shell].file), [SHELLS[shell].first, ...before, `${line} # mine`, ''].join('\n'));
  rmSync(user.repo, { recursive: true });
}

const OWN = {
  sh: [
    "alias opencode='opencode --mine'",
    `alias claude='~/"own bin"/claude --mine'`,
    'codex() { MINE=set "$HOME/own bin/codex" "$@"; }',
    'pi() { command pi --mine "$@"; }',
    'grok() { echo mine; }',
  ],
  fish: [
    "alias opencode 'opencode --mine'",
    `alias claude '~/"own bin"/claude --mine'`,
    'function codex\nMINE=set "$HOME/own bin/codex" $argv\nend',
    'function pi\ncommand pi --mine $argv\nend',
    'function grok\necho mine\nend',
  ],
};

describe.each(Object.keys(SHELLS))('in %s', (shell) => {
  test.runIf(needs(shell))('the line wraps sessions only, adds completions, and steps aside when it must', () =>
    withUser(
      [STAND_IN],
      async (user) => {
        await setUp(user, shell, shell === 'fish' ? OWN.fish : OWN.sh);
        const node = join(user.bin, 'node');
        rmSync(node);
        user.write(node, `#!/bin/sh\necho started >> "$HOME/shim"; echo no version is set >&2; exit 1\n`, 0o755);
        const tab = await openShell(user, shell);
        const shown = async (line) => (await tab.enter(line)).replaceAll('2.2.5\n', '').split('\n');
        expect(tab.startUp).toEqual([]);

        expect(await shown(`opencode 'a  b' '' '$x' '~'; claude; codex x; pi; grok; qwen fail || echo failed`)).toEqual(
          [
            '<wrapped><--mine><a  b><><$x><~>',
            '<wrapped><--mine>',
            '<wrapped><set><x>',
            '<wrapped><--mine>',
            'mine',
            '<wrapped><fail>',
            'failed',
          ],
        );
        expect(await shown('opencode | cat; claude -p hi; codex mcp list; qwen --version')).toEqual([
          '<direct><--mine>',
          '<direct><--mine><-p><hi>',
          '<direct><set><mcp><list>',
          '<direct><--version>',
        ]);
        // Only the shell can tell the limit where there is no /proc.
        const limited = 'ulimit -Sn 200; DIRIGO_TEST_PS=1 qwen limit; DIRIGO_TEST_PS=1 dirigo run --session qwen limit';
        expect(await shown(limited)).toEqual(['<wrapped><200>', '<wrapped><200>']);
        expect(await tab.enter('command -v gemini || dirigo status --json')).toBe('[]');

        tab.press(shell === 'fish' ? 'for n in 1 2; qwen work $n; end\r' : 'for n in 1 2; do qwen work $n; done\r');
        await tab.sees('<wrapped><work><1>');
        tab.press(KEYS.ctrlC);
        await tab.sees(/<work><1>.*(ready>|<work><2>)/s);
        expect(tab.screen()).not.toContain('<work><2>');

        user.write(join(user.project, 'recording.cast'), '');
        for (const [typed, completed] of [
          ['dirigo doc', 'dirigo doctor'],
          ['dirigo doctor --pl', 'dirigo doctor --play'],
          ['dirigo send interr', 'dirigo send interrupted'],
          ['dirigo inspect reco', 'dirigo inspect recording.cast'],
          ['dirigo run -- whoam', 'dirigo run -- whoami'],
        ]) {
          tab.press(`${typed}\t`);
          await tab.sees(`ready> ${completed}`);
          tab.press('\x15');
        }
        expect(() => readFileSync(join(user.home, 'shim'))).toThrow('ENOENT');

        rmSync(join(user.store, 'node'));
        expect(await shown('qwen')).toEqual(['<direct>']);
        rmSync(node);
        symlinkSync(process.execPath, node);
        expect(await shown('qwen')).toEqual(['<wrapped>']);

        await tab.enter('dirigo remove');
        expect(await shown('claude')).toEqual(['<direct><--mine>']);
        expect((await openShell(user, shell)).startUp).toEqual([]);
      },
      // zsh 5.9 garbles some bytes of a HOME, as those of 日本, and then prints a warning of its own at its start.
      { ...TITLE_ONLY, name: shell === 'zsh' ? "it's café" : "it's 日本" },
    ),
  );
});

test.each(
  [
    ['bash', 'eval "$(dirigo init bash)"'],
    ['fish', 'dirigo init fish | source'],
  ].filter(([shell]) => needs(shell)),
)('the released line for %s still works', (shell, line) =>
  withUser(
    [STAND_IN],
    async (user) => {
      const aliases = [
        "alias opencode='~/.local/share/dirigo/bin/dirigo.js run -- opencode'",
        'pi() { command pi; }; export -f pi',
      ];
      await setUp(user, shell, shell === 'bash' ? aliases : [], line);
      const tab = await openShell(user, shell);
      expect(await tab.enter('opencode x')).toBe('2.2.5\n<wrapped><x>');
      // An exported function is left alone, because a script would not have what it then called.
      if (shell === 'bash') expect(await tab.enter('bash -c pi')).toBe('2.2.5\n<direct>');
    },
    TITLE_ONLY,
  ),
);

test('a session is wrapped only where the title adds something', () =>
  withUser(
    [],
    async (user) => {
      const wraps = async (env) => {
        const command = ['sh', join(user.repo, 'bin/shell/should-wrap.sh'), CLIS[0].program];
        return [env, (await user.exec(command, { env: { ...user.env, ...env } })).stdout !== ''];
      };
      const iterm = (TERM_PROGRAM_VERSION) => ({ TERM_PROGRAM: 'iTerm.app', TERM_PROGRAM_VERSION });
      const kitty = { TERM: 'xterm-kitty' };
      user.write(join(user.bin, 'zellij'), '#!/bin/sh\necho "zellij $RELEASE"\n', 0o755);
      const zellij = (RELEASE) => ({ ZELLIJ: '0', RELEASE });
      for (const env of [{}, { TERM_PROGRAM: 'vscode' }, zellij(''), zellij('0.45.1'), iterm('3.6.9'), kitty]) {
        expect(await wraps(env)).toEqual([env, true]);
      }
      user.write(join(user.bin, 'kitty'), '#!/bin/sh\n', 0o755);
      user.write(join(user.home, '.config/kitty/tab_bar.py'), 'dirigo');
      user.write(join(user.home, '.config/kitty/kitty.conf'), 'tab_bar_style custom');
      for (const env of [
        { TMUX: `${user.root}/tmux,0,0`, TMUX_PANE: '%0' },
        { LC_DIRIGO_ACTIVITY: '2' },
        { DIRIGO_OUTPUTS: 'off' },
        { TERM: 'linux' },
        { HERDR_ENV: '1' },
        iterm('3.7.0'),
        zellij('0.46.0'),
        kitty,
      ]) {
        expect(await wraps(env)).toEqual([env, false]);
      }
    },
    TITLE_ONLY,
  ));
