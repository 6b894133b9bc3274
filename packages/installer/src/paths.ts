import { homedir } from 'node:os';
import { isAbsolute, join, resolve, sep } from 'node:path';

/** The XDG specification says to ignore an empty or relative value. */
function xdg(name: string, fallback: string): string {
  const value = process.env[name] ?? '';
  return isAbsolute(value) ? value : join(homedir(), fallback);
}

export const configHome = (): string => xdg('XDG_CONFIG_HOME', '.config');
export const dataHome = (): string => xdg('XDG_DATA_HOME', '.local/share');

/** The store is the permanent copy of Dirigo's package. Everything is installed from it. */
export const STORE = join(dataHome(), 'dirigo');

/** A CLI's own folder: what its variable names, or else its folder in the home. */
export const homeOf = (variable: string, folder: string): string =>
  resolve(process.env[variable] || join(homedir(), folder));

/** Quotes one word for sh, bash, zsh or fish. A path in the home keeps a `~`, which is shorter and suits shared dotfiles. */
export function word(text: string): string {
  const home = join(homedir(), sep);
  if (text.startsWith(home) && home !== sep) return `~/${quote(text.slice(home.length))}`;
  return quote(text);
}

export const quote = (text: string): string =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
