import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { erase, readText } from './files.ts';
import { word } from './paths.ts';
import type { Step } from './step.ts';

/** How a list of plugins names ours: by name, or by path. */
const ENTRY = /^(.*\/plugins\/)?dirigo$/;
const QUOTED_ENTRY = /["']([^"'\n]*\/plugins\/)?dirigo["']/;

/** The settings without our entry, nor the lists and tables that are empty without it. */
function othersIn(value: unknown): unknown {
  if (typeof value === 'string' && ENTRY.test(value)) return undefined;
  if (typeof value !== 'object' || value === null || value instanceof Date) return value;
  const entries = Object.entries(value).map(([key, inner]) => [key, othersIn(inner)]);
  const kept = entries.filter(([, inner]) => inner !== undefined);
  if (kept.length === 0) return undefined;
  return Array.isArray(value) ? kept.map(([, inner]) => inner) : Object.fromEntries(kept);
}

const commentsIn = (file: string): string[] => readText(file).match(/(?<=^|\s)(#|\/\/|\/\*).*/gm) ?? [];
const lacksCommentsOf = (original: string, file: string) =>
  commentsIn(original).some((comment) => !readText(file).includes(comment));

/**
 * A file of the user's that a CLI's install command rewrites, and that no command of it restores. Dirigo never edits
 * it: it sets a copy aside, and puts that back if nothing else has changed.
 */
export function settingsFile(file: string, parse: (text: string) => unknown) {
  const copy = `${file}.before-dirigo`;
  const hasEntry = () => QUOTED_ENTRY.test(readText(file));
  const others = (path: string) => (readText(path).trim() ? othersIn(parse(readText(path))) : undefined);

  function isUnchanged(): boolean {
    try {
      return existsSync(file) && isDeepStrictEqual(others(copy), others(file)) && !lacksCommentsOf(file, copy);
    } catch {
      // It is half way through an edit.
      return false;
    }
  }

  function putBack(): string | undefined {
    if (isUnchanged()) {
      // Written through, since the file may be a link into the user's dotfiles. With no copy, the install made it.
      if (existsSync(copy)) writeFileSync(file, readFileSync(copy));
      else erase(file);
    }
    const remarks = hasEntry()
      ? [`${word(file)} still lists dirigo, which does no harm. Take it out if you like.`]
      : [];
    if (lacksCommentsOf(copy, file)) remarks.push(`The comments that it had are in ${word(copy)}.`);
    else erase(copy);
    return remarks.join('\n') || undefined;
  }

  return {
    hasEntry,
    /** A CLI leaves a file alone that has the entry already. */
    setAsideSteps(): Step[] {
      if (!existsSync(file) || hasEntry() || (existsSync(copy) && commentsIn(file).length === 0)) return [];
      return [{ text: `keep a copy of ${word(file)}, for remove to put back`, run: () => copyFileSync(file, copy) }];
    },
    /** What cannot be put back is told once, as the plugin goes. */
    putBackSteps(hasPlugin: boolean): Step[] {
      const isDue = (hasEntry() || existsSync(copy)) && (hasPlugin || isUnchanged());
      return isDue ? [{ text: `put back ${word(file)}`, run: putBack }] : [];
    },
  };
}
