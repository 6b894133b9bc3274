/** Joins commands into the arguments of one `tmux`, which runs them all before it redraws. */
export const batch = (commands: string[][]): string[] => commands.flatMap((command) => [';', ...command]).slice(1);

/** Sets a pane's options, and unsets those that are `undefined`. A pane that has closed is no error. */
export const setOptions = (pane: string, options: Record<string, string | number | undefined>): string[][] =>
  Object.entries(options).map(([name, value]) =>
    value === undefined
      ? ['set-option', '-pqu', '-t', pane, name]
      : ['set-option', '-pq', '-t', pane, name, `${value}`],
  );

/** Returns a format for `printf` that prints this text and has no character that is special to tmux or a shell. */
export const toPrintf = (text: string): string =>
  [...new TextEncoder().encode(text)]
    .map((byte) => String.fromCharCode(byte))
    .map((char) => (/[\w.:=/]/.test(char) ? char : `\\${char.charCodeAt(0).toString(8).padStart(3, '0')}`))
    .join('');
