import picocolors from 'picocolors';

/** `hasColors` goes by `NO_COLOR`, `FORCE_COLOR` and `TERM`. */
export const paint = picocolors.createColors(Boolean(process.stdout.isTTY && process.stdout.hasColors()));

export const SIGNS = { ok: paint.green('✓'), note: paint.yellow('!'), fault: paint.red('✗') };

export const indent = (text: string, spaces: number): string => text.replace(/^(?=.)/gm, ' '.repeat(spaces));

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : `${error}`);

export const listOf = (names: string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string =>
  new Intl.ListFormat('en-GB', { type }).format(names);
