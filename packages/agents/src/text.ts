import { homedir } from 'node:os';

/** A terminal would obey a control character in a name, and the others here would reorder or break its line. */
export const plain = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '?');

export function shortFolder(path: string): string {
  const home = process.env.HOME || homedir();
  return `${path}/`.startsWith(`${home}/`) ? `~${path.slice(home.length)}` : path;
}

const UNITS = Object.entries({ d: 86_400, h: 3600, m: 60 });

/** The age in its largest whole unit, such as `42s` or `3h`. */
export function ageOf(ms: number): string {
  const seconds = Math.max(0, ms / 1000);
  const [unit, length] = UNITS.find(([, length]) => seconds >= length) ?? ['s', 1];
  return `${Math.floor(seconds / length)}${unit}`;
}
