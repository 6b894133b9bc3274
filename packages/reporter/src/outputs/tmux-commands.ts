/** Several commands as the arguments of one `tmux`, which runs them with nothing drawn between. */
export const batch = (commands: string[][]): string[] => commands.flatMap((command) => [';', ...command]).slice(1);

/** Sets a pane's options, and unsets those that are `undefined`. A pane that has closed is no error. */
export const setOptions = (pane: string, options: Record<string, string | number | undefined>): string[][] =>
  Object.entries(options).map(([name, value]) =>
    value === undefined
      ? ['set-option', '-pqu', '-t', pane, name]
      : ['set-option', '-pq', '-t', pane, name, `${value}`],
  );

/** A format for `printf` that gives this text, with nothing in it that tmux or a shell would read. */
export const toPrintf = (text: string): string =>
  [...new TextEncoder().encode(text)]
    .map((byte) => String.fromCharCode(byte))
    .map((char) => (/[\w.:=/]/.test(char) ? char : `\\${char.charCodeAt(0).toString(8).padStart(3, '0')}`))
    .join('');
