import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { configHome, quote, STORE, STORED_SCRIPT, word } from '@dirigo/installer';

// The user's own files, which are read and never written, and the lines that the user may add to them.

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

export const shellFile = (): string =>
  new Map(Object.entries(shells())).get(basename(process.env.SHELL ?? '')) ?? shells().sh;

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

export const aliasLine = (name: string): string => `alias ${name}=${quote(`${word(STORED_SCRIPT)} run -- ${name}`)}`;
