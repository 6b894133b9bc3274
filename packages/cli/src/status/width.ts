import cliTruncate from 'cli-truncate';
import stringWidth from 'string-width';

/** The libraries segment each text, which would be most of a command's time. Each of these characters is one column. */
const NARROW = /^[ -~●◆✓✗■…·]*$/;

export const widthOf = (text: string): number => (NARROW.test(text) ? text.length : stringWidth(text));

/** Shortens a text to `width` columns, with an ellipsis in place of what is left out. */
export function shorten(text: string, width: number, position: 'start' | 'middle' | 'end' = 'end'): string {
  if (widthOf(text) <= width) return text;
  if (!NARROW.test(text) || width < 2) return cliTruncate(text, width, { position });
  const head = { start: 0, middle: Math.ceil((width - 1) / 2), end: width - 1 }[position];
  return `${text.slice(0, head)}…${text.slice(text.length - (width - 1 - head))}`;
}

export const pad = (text: string, width: number): string => text + ' '.repeat(Math.max(0, width - widthOf(text)));
