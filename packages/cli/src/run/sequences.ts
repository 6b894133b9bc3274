// biome-ignore-all lint/suspicious/noControlCharactersInRegex: escape sequences are made of them
// Output is held as latin1 here, with one character for each byte, so that bytes which are not UTF-8 pass unchanged.

/** A sequence that grows past this, such as an inline image, is passed on as it comes. */
const MAX_HELD_BYTES = 8192;

/** Matches each kind of sequence, whether it is complete or not. The groups capture the terminators. */
const SEQUENCE = new RegExp(
  [
    /\x1bPtmux;(?:[^\x1b]+|\x1b\x1b)*(\x1b\\)?/,
    /\x1b\][^\x07\x18\x1a\x1b]*(\x07|\x1b\\)?/,
    /\x1b[P_^X][^\x18\x1a\x1b]*(\x1b\\)?/,
    /\x1b\[[ -?]*([@-~])?/,
    /\x1b[ -/]*([0-~])?/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);
const PART_OF_A_CHARACTER = /(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;

/** Passes a stream on with each whole escape sequence replaced by what `edit` returns for it. */
export function createEditor(edit: (sequence: string) => string) {
  /** The start of a sequence whose end has not come. */
  let held = '';
  /** How much of `held` was already passed on: the opening of a huge sequence, kept only to find its end. */
  let sent = 0;
  let tail = '';

  return {
    write(bytes: Buffer): Buffer {
      const text = held + bytes.toString('latin1');
      const skip = sent;
      let output = '';
      let from = 0;
      held = '';
      sent = 0;
      for (const match of text.matchAll(SEQUENCE)) {
        const [sequence] = match;
        const end = match.index + sequence.length;
        const whole = match[1] ?? match[2] ?? match[3] ?? match[4] ?? match[5];
        const huge = sequence.length > MAX_HELD_BYTES || (skip > 0 && match.index === 0);
        output += text.slice(from, match.index);
        from = end;
        if (whole) {
          output += huge ? sequence : edit(sequence);
        } else if (end < text.length - 1 || !'\x1b'.includes(text.slice(end))) {
          output += sequence;
        } else {
          const opening = huge ? sequence.slice(0, sequence.startsWith('\x1bPtmux;') ? 7 : 2) : '';
          if (huge) output += sequence;
          held = (opening || sequence) + text.slice(end);
          sent = opening.length;
          from = text.length;
          break;
        }
      }
      output = (output + text.slice(from)).slice(skip);
      tail = (tail + output.slice(-3)).slice(-3);
      return Buffer.from(output, 'latin1');
    },
    /** Whether another writer's sequence could go next, without landing inside a sequence or a character. */
    isBetween: (): boolean => sent === 0 && !PART_OF_A_CHARACTER.test(tail),
    /** Ends the stream. Returns CAN if the terminal was left inside a sequence, which would swallow what follows. */
    end(): string {
      const cancel = sent > 0 ? '\x18' : '';
      [held, sent, tail] = ['', 0, ''];
      return cancel;
    },
  };
}
