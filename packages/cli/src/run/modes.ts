// biome-ignore-all lint/suspicious/noControlCharactersInRegex: escape sequences are made of them

/** These modes are cursor keys, the alternate screen, mouse, focus, paste, synchronized output, theme and size reports. */
const OFF_BY_DEFAULT = [1, 9, 47, 1047, 1049, 1000, 1002, 1003, 1004, 1005, 1006, 1015, 1016, 2004, 2026, 2031, 2048];
/** These modes are line wrapping and the visible cursor. */
const ON_BY_DEFAULT = [7, 25];

/** Notes how a command changes the terminal, so that it can be undone if the command dies first. */
export function createModes() {
  /** The sequence that undoes each change, with the oldest change first. */
  const undo = new Map<string | number, string>();
  let keyboards = 0;

  function note(key: string | number, changed: boolean, sequence: string): void {
    undo.delete(key);
    if (changed) undo.set(key, sequence);
  }

  function seeCsi(prefix: string, parameters: string, final: string): void {
    const numbers = parameters.split(';').map(Number);
    const [first = 0, second = 0] = numbers;
    const kind = prefix + final;
    if (kind === 'm') note('style', first !== 0 || numbers.length > 1, '\x1b[0m');
    // Setting the margins moves the cursor.
    else if (kind === 'r') note('margins', parameters !== '', '\x1b7\x1b[r\x1b8');
    else if (kind === '>m' && first === 4) note('other keys', second !== 0, '\x1b[>4m');
    else if (kind === '=u') note('keyboard flags', first !== 0, '\x1b[=0u');
    else if (kind === '>u' || kind === '<u') {
      keyboards = Math.max(0, keyboards + (kind === '>u' ? 1 : -(first || 1)));
      note('keyboards', keyboards > 0, `\x1b[<${keyboards}u`);
    } else if (kind === '?h' || kind === '?l') {
      for (const mode of numbers) {
        if (OFF_BY_DEFAULT.includes(mode)) note(mode, final === 'h', `\x1b[?${mode}l`);
        if (ON_BY_DEFAULT.includes(mode)) note(mode, final === 'l', `\x1b[?${mode}h`);
      }
    }
  }

  return {
    see(sequence: string): void {
      const [, prefix = '', parameters = '', final] = /^\x1b\[([?<=>]?)([\d;:]*)([hlmru])$/.exec(sequence) ?? [];
      if (final) seeCsi(prefix, parameters, final);
      else if (sequence === '\x1b=' || sequence === '\x1b>') note('keypad', sequence === '\x1b=', '\x1b>');
    },
    /** The newest change is undone first, because each screen has its own keyboard flags. */
    undo: (): string => [...undo.values()].reverse().join(''),
  };
}
