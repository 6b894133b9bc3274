/** The arguments of one tmux command. */
export type Command = string[];

/** Joins commands into the arguments of one `tmux` call. The server runs them all before it redraws. */
export const batch = (commands: Command[]): string[] => commands.flatMap((command) => [';', ...command]).slice(1);

/** Sets a pane's option to the value of a format. A pane that has closed is not an error. */
export const setOption = (pane: string, name: string, format: string): Command => ['set', '-pqFt', pane, name, format];

export const unsetOption = (pane: string, name: string): Command => ['set', '-pqut', pane, name];

/** Runs the first command if the format is true in the pane, and otherwise the second. No argument may hold a `'`. */
export const ifFormat = (pane: string, format: string, ...branches: Command[]): Command => [
  'if',
  '-Ft',
  pane,
  format,
  ...branches.map((command) => command.map((word) => (/^[\w@-]+$/.test(word) ? word : `'${word}'`)).join(' ')),
];

/** Returns a format for `printf` that prints this text and has no character that is special to tmux or a shell. */
export const toPrintf = (text: string): string =>
  [...new TextEncoder().encode(text)]
    .map((byte) => String.fromCharCode(byte))
    .map((char) => (/[\w.:=/]/.test(char) ? char : `\\${char.charCodeAt(0).toString(8).padStart(3, '0')}`))
    .join('');
