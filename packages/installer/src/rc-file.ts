// The lines that a user agrees to have `setup` add to a shell's or tmux's file. Each ends in a comment that marks it, so
// it may be moved, and no line of the user's can be taken for one.
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, truncateSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { copiesOf, makeCopy, nextCopyOf } from './copies.ts';
import { erase, isThere } from './files.ts';
import { word } from './paths.ts';
import { isReadOnly } from './read-only.ts';
import type { Step } from './step.ts';

/** In a file with CRLF line ends, the comment also keeps the CR out of the command. */
const MARK = '# added by dirigo setup';
/** An indented line is left: the user has put it in a block, which a shell may refuse once it is empty. */
const isMarked = (line: string) => /^[^\s#]/.test(line) && line.trimEnd().endsWith(` ${MARK}`);

/** Latin-1 has one character for each byte, so the user's lines stay as they are in any encoding. */
const bytesOf = (file: string): string => (existsSync(file) ? readFileSync(file, 'latin1') : '');
const lineEndOf = (bytes: string): string => /\r?\n/.exec(bytes)?.[0] ?? '\n';
const withLastLineEnded = (bytes: string): string => (/(^|\n)$/.test(bytes) ? bytes : bytes + lineEndOf(bytes));
const withoutOurs = (bytes: string): string =>
  bytes
    .split(/(?<=\n)/)
    .filter((line) => !isMarked(line))
    .join('');

/** A dotfile manager links a file, or a folder above it. The home's own path may have links too. */
function isLinked(path: string): boolean {
  if (!isThere(path)) return isLinked(dirname(path));
  const stat = lstatSync(path);
  if (path !== homedir() && (stat.isSymbolicLink() || (stat.isFile() && stat.nlink > 1))) return true;
  const inHome = relative(homedir(), path);
  return !inHome.startsWith('..') && realpathSync(path) !== join(realpathSync(homedir()), inHome);
}

/** Why Dirigo leaves this file alone, if it does. */
function whyNotOurs(file: string): string | undefined {
  if (isLinked(file)) return 'is linked from elsewhere';
  return isReadOnly(file) ? 'is read-only' : undefined;
}

export function whyCannotAddTo(file: string): string | undefined {
  const why = whyNotOurs(file);
  if (why) return why;
  const bytes = bytesOf(file);
  if (bytes.includes('\0')) return 'is not plain text';
  return /\\\r?\n?$/.test(bytes) ? 'ends in a line that goes on' : undefined;
}

export function addLinesStep(file: string, lines: string[]): Step {
  // A file whose every line is Dirigo's was made by `setup`.
  const isCopied = (own: string) =>
    (own === '' && bytesOf(file) !== '') || copiesOf(file).some((copy) => withLastLineEnded(bytesOf(copy)) === own);
  function run(): string | undefined {
    const before = bytesOf(file);
    const copy = existsSync(file) && !isCopied(withoutOurs(withLastLineEnded(before))) && nextCopyOf(file);
    if (copy) makeCopy(file);
    mkdirSync(dirname(file), { recursive: true });
    const added = lines.map((line) => `${line} ${MARK}${lineEndOf(before)}`).join('');
    writeFileSync(file, withLastLineEnded(before).slice(before.length) + added, { flag: 'a' });
    return copy ? `The file as it was is in ${word(copy)}.` : undefined;
  }
  return { text: `add to ${word(file)}`, run };
}

/** A copy is deleted once the file has all its lines. A file that `setup` made is deleted if nothing else is in it. */
export function takeLinesOutSteps(file: string): Step[] {
  if (!existsSync(file) || whyNotOurs(file) || withoutOurs(bytesOf(file)) === bytesOf(file)) return [];
  function run(): string | undefined {
    const own = withoutOurs(bytesOf(file));
    const copies = copiesOf(file);
    // This also takes back a line end that was added to the user's last line.
    const original = copies.map(bytesOf).findLast((bytes) => withLastLineEnded(bytes) === own) ?? own;
    if (own === '' && copies.length === 0) erase(file);
    else rewrite(file, original);
    const lines = new Set(original.split(/\r?\n/));
    const hasAllOf = (copy: string) =>
      withoutOurs(bytesOf(copy))
        .split(/\r?\n/)
        .every((line) => !line || lines.has(line));
    for (const copy of copies.filter(hasAllOf)) erase(copy);
    const kept = copiesOf(file).map((copy) => `${word(copy)} is kept, because it has lines that the file lacks.`);
    return kept.join('\n') || undefined;
  }
  return [{ text: `take Dirigo's lines out of ${word(file)}`, run }];
}

/** Writes over the file before cutting it. It keeps its owner and mode, and a full disk cannot empty it. */
function rewrite(file: string, bytes: string): void {
  writeFileSync(file, bytes, { encoding: 'latin1', flag: 'r+' });
  truncateSync(file, bytes.length);
}
