import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { configHome, mentions, quote, STORE, STORED_SCRIPT, word } from '@dirigo/installer';
import { INIT_LINE, rcLine } from '../shell/rc-line.ts';
import { SHELLS } from '../shell/shells.ts';

// The user's own files, and the lines that go in them.

const inHome = (name: string) => join(homedir(), name);

export const tmuxFiles = (): [string, string] => [inHome('.tmux.conf'), join(configHome(), 'tmux/tmux.conf')];

export const tmuxFile = (): string => tmuxFiles().findLast(existsSync) ?? tmuxFiles()[0];

/** A login bash reads only the first of these that exists, so making an earlier one would hide the user's. */
const BASH_PROFILES = ['.bash_profile', '.bash_login', '.profile'];
const bashProfile = () => BASH_PROFILES.map(inHome).find(existsSync) ?? inHome('.bash_profile');

const shells = () => ({
  zsh: join(process.env.ZDOTDIR || homedir(), '.zshrc'),
  // On macOS every tab is a login shell, which does not read .bashrc.
  bash: process.platform === 'darwin' ? bashProfile() : inHome('.bashrc'),
  fish: join(configHome(), 'fish/config.fish'),
  sh: inHome('.profile'),
});

export const shellFiles = (): string[] => [
  ...new Set([...Object.values(shells()), ...['.bashrc', ...BASH_PROFILES, '.bash_aliases'].map(inHome)]),
];

export const loginShell = () => SHELLS.find((name) => name === basename(process.env.SHELL ?? ''));

export const shellFile = (shell = loginShell()): string => shells()[shell ?? 'sh'];

export const tabBarFiles = () => ({
  kitty: join(process.env.KITTY_CONFIG_DIRECTORY || join(configHome(), 'kitty'), 'tab_bar.py'),
  wezterm:
    process.env.WEZTERM_CONFIG_FILE ||
    ([join(configHome(), 'wezterm/wezterm.lua')].find(existsSync) ?? inHome('.wezterm.lua')),
});

/**
 * tmux parses the path and expands it as a format, and then sh reads it. The quotes leave `~` to sh, which does not split
 * a home with a space.
 */
export function tmuxCommand(): string {
  const path = word(join(STORE, 'dirigo.tmux'));
  const quoted = path.includes("'")
    ? `"${quote(join(STORE, 'dirigo.tmux'))
        .replaceAll('#', '##')
        .replace(/[\\"$]/g, '\\$&')}"`
    : `'${path}'`;
  return `run-shell ${quoted}`;
}

/** The comment takes the CR of a file with CRLF line ends, which tmux would add to the path. */
export const tmuxLine = (): string => `${tmuxCommand()} # Dirigo`;

/** These lines start the agents through `dirigo run`. */
export function startUpLines(programs: string[]): string[] {
  const [shell, script] = [loginShell(), word(STORED_SCRIPT)];
  if (shell) return [rcLine(shell)];
  return programs.map((name) => `alias ${name}=${quote(`${script} run -- ${name}`)}`);
}

export const hasStartUpLine = (): boolean => mentions([shellFile()], INIT_LINE).length > 0;

/** The folder comes last, so that no other command changes. Without `--path`, fish would keep it after the line is gone. */
export const pathLine = (): string =>
  loginShell() === 'fish' ? 'fish_add_path --path --append ~/.local/bin' : 'export PATH="$PATH:$HOME/.local/bin"';
