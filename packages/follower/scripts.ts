import { readdirSync } from 'node:fs';

/** The `copies` of a plugin that has a follower. */
export const FOLLOWER_SCRIPTS = Object.fromEntries(
  readdirSync(new URL('src', import.meta.url))
    .filter((name) => name.endsWith('.sh'))
    .map((name) => [name, `../follower/src/${name}`]),
);

/**
 * Makes a hook's command, which must start with `exec`, silent on Windows, where a CLI may give it to PowerShell. `sh`
 * never gets past `exec`. PowerShell finds no such command, and then runs a trap wherever in the script it stands.
 */
export const silentInPowerShell = (command: string): string => `${command}; trap {exit}`;
