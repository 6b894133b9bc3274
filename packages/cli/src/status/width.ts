import stringWidth from 'string-width';

/** Segmenting each text would be most of a command's time. Each of these characters is one column. */
const NARROW = /^[ -~●◆✓✗■…·]*$/;

export const widthOf = (text: string): number => (NARROW.test(text) ? text.length : stringWidth(text));

/** As many of these characters as fit. */
function fitting(characters: string[], width: number): string[] {
  let left = width;
  return characters.filter((character) => {
    left -= widthOf(character);
    return left >= 0;
  });
}

/**
 * Shortens a text to `width` columns, with an ellipsis in place of what is left out. The libraries for this give a column
 * too many where they cut a wide character.
 */
export function shorten(text: string, width: number, position: 'start' | 'middle' | 'end' = 'end'): string {
  if (widthOf(text) <= width) return text;
  const characters = NARROW.test(text)
    ? [...text]
    : [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
  const head = fitting(characters, { start: 0, middle: Math.ceil((width - 1) / 2), end: width - 1 }[position]).join('');
  const tail = position === 'end' ? [] : fitting(characters.toReversed(), width - 1 - widthOf(head));
  return `${head}…${tail.reverse().join('')}`;
}

export const pad = (text: string, width: number): string => text + ' '.repeat(Math.max(0, width - widthOf(text)));
