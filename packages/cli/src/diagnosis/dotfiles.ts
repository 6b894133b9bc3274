import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { configHome, quote, STORE, STORED_SCRIPT, word } from '@dirigo/installer';
import { SHELLS } from '../shell/shells.ts';

// The user's own files, which Dirigo reads and never writes, and the lines that the user may add to them.

const inHome = (name: string) => join(homedir(), name);

export const tmuxFiles = (): [string, string] => [inHome('.tmux.conf'), join(configHome(), 'tmux/tmux.conf')];

export const tmuxFile = (): string => tmuxFiles().findLast(existsSync) ?? tmuxFiles()[0];

const shells = () => ({
  zsh: join(process.env.ZDOTDIR || homedir(), '.zshrc'),
  // On macOS every tab is a login shell, which does not read .bashrc.
  bash: inHome(process.platform === 'darwin' ? '.bash_profile' : '.bashrc'),
  fish: join(configHome(), 'fish/config.fish'),
  sh: inHome('.profile'),
});

export const shellFiles = (): string[] => [
  ...new Set([...Object.values(shells()), ...['.bashrc', '.bash_profile', '.bash_aliases'].map(inHome)]),
];

const loginShell = () => SHELLS.find((name) => name === basename(process.env.SHELL ?? ''));

export const shellFile = (): string => shells()[loginShell() ?? 'sh'];

export const tabBarFiles = () => ({
  kitty: join(process.env.KITTY_CONFIG_DIRECTORY || join(configHome(), 'kitty'), 'tab_bar.py'),
  wezterm:
    process.env.WEZTERM_CONFIG_FILE ||
    ([join(configHome(), 'wezterm/wezterm.lua')].find(existsSync) ?? inHome('.wezterm.lua')),
});

/**
 * tmux parses the path and expands it as a format, and then sh reads it. The quotes leave `~` to sh, which does not split
 * a home with a space. The comment takes the CR of a file with CRLF line ends, which tmux would add to the path.
 */
export function tmuxLine(): string {
  const path = word(join(STORE, 'dirigo.tmux'));
  const quoted = path.includes("'")
    ? `"${quote(join(STORE, 'dirigo.tmux'))
        .replaceAll('#', '##')
        .replace(/[\\"$]/g, '\\$&')}"`
    : `'${path}'`;
  return `run-shell ${quoted} # Dirigo`;
}

/** These lines start the agents through `dirigo run`. The `init` line is silent once Dirigo is gone. */
export function startUpLines(programs: string[]): string[] {
  const [shell, script] = [loginShell(), word(STORED_SCRIPT)];
  if (shell === 'fish') return [`test -x ${script}; and ${script} init fish | source`];
  if (shell) return [`eval "$(${script} init ${shell} 2>/dev/null)"`];
  return programs.map((name) => `alias ${name}=${quote(`${script} run -- ${name}`)}`);
}

export const pathLine = (folder: string): string =>
  loginShell() === 'fish' ? `fish_add_path ${word(folder)}` : `export PATH=${word(folder)}:"$PATH"`;
