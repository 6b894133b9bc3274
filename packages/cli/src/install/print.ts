import type { Finding } from '@dirigo/installer';
import picocolors from 'picocolors';

/** `hasColors` goes by `NO_COLOR`, `FORCE_COLOR` and `TERM`. */
export const paint = picocolors.createColors(Boolean(process.stdout.isTTY && process.stdout.hasColors()));

export const SIGNS = { ok: paint.green('✓'), note: paint.yellow('!'), fault: paint.red('✗') };

export const indent = (text: string, spaces: number): string => text.replace(/^(?=.)/gm, ' '.repeat(spaces));

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : `${error}`);

export const listOf = (names: string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string =>
  new Intl.ListFormat('en-GB', { type }).format(names);

export function printFinding({ level, text, cure: how }: Finding): void {
  console.log(`  ${SIGNS[level]} ${indent(text, 4).trimStart()}`);
  if (!how) return;
  const lines = how.lines.map((line) => paint.cyan(line));
  console.log(`    ${[how.text, ...lines].join(how.text === 'Run:' ? ' ' : '\n      ')}`);
}
