import { existsSync, lstatSync, readFileSync, writeFileSync } from 'node:fs';
import { copiesOf, makeCopy, nextCopyOf } from './copies.ts';
import { erase, readText } from './files.ts';
import { word } from './paths.ts';
import { isReadOnly } from './read-only.ts';
import { type Content, contentOf, hasAllOf, hasCommentsOf, hasSameValues, isEmpty } from './settings-content.ts';
import type { Step } from './step.ts';

/**
 * A file of the user's that a CLI's commands rewrite, and that none of them restores. Dirigo never edits it. It makes
 * a copy before such a command, and `remove` puts a copy back if that loses nothing.
 *
 * With `entryInstalls`, Dirigo's entry is all that installs the plugin, so a copy that has one is never put back.
 */
export function settingsFile(file: string, parse: (text: string) => unknown, { entryInstalls = false } = {}) {
  /** A file that does not parse has no known content, so it is never overwritten or deleted. */
  function read(path: string): Content | undefined {
    try {
      return contentOf(readText(path), parse);
    } catch {
      return undefined;
    }
  }

  const hasEntry = () => read(file)?.listsDirigo ?? false;

  function covers(path: string, other: string): boolean {
    const [whole, part] = [read(path), read(other)];
    return whole && part ? hasAllOf(whole, part) : readText(path) === readText(other);
  }

  /** The install made this file, and the user has added nothing. */
  function isOnlyOurs(): boolean {
    const content = read(file);
    return content?.listsDirigo === true && isEmpty(content) && lstatSync(file).isFile();
  }

  /** The copy with the most comments among those that have the file's values and comments. */
  function bestCopy(): string | undefined {
    const now = read(file);
    if (!now || !existsSync(file)) return undefined;
    const fitting = copiesOf(file).flatMap((path) => {
      const copy = read(path);
      if (entryInstalls && copy?.listsDirigo) return [];
      return copy && hasSameValues(copy, now) && hasCommentsOf(copy, now) ? { path, ...copy } : [];
    });
    return fitting.sort((a, b) => b.comments.length - a.comments.length)[0]?.path;
  }

  const canPutBack = () => !isReadOnly(file) && (bestCopy() !== undefined || isOnlyOurs());

  function putBack(): string | undefined {
    if (canPutBack()) {
      const copy = bestCopy();
      // The file is written in place, since it may be a link into the user's dotfiles.
      if (copy) writeFileSync(file, readFileSync(copy));
      else erase(file);
    }
    for (const copy of copiesOf(file)) if (existsSync(file) && covers(file, copy)) erase(copy);
    return (
      [
        ...(hasEntry() ? [`${word(file)} still lists dirigo, which does no harm. Take it out if you like.`] : []),
        ...copiesOf(file).map(
          (copy) => `${word(copy)} is kept, because it has comments or settings that the file lacks.`,
        ),
      ].join('\n') || undefined
    );
  }

  return {
    hasEntry,
    /** These go before any command that can rewrite the file. A second copy of the same content is not made. */
    setAsideSteps(): Step[] {
      if (!existsSync(file) || isReadOnly(file) || canPutBack()) return [];
      return [{ text: `copy ${word(file)} to ${word(nextCopyOf(file))}`, run: () => makeCopy(file) }];
    },
    /** What cannot be put back is reported once, when the plugin is removed. */
    putBackSteps(hasPlugin: boolean): Step[] {
      const isDue = hasPlugin ? existsSync(file) || copiesOf(file).length > 0 : canPutBack();
      return isDue ? [{ text: `put back ${word(file)}`, run: putBack }] : [];
    },
  };
}
