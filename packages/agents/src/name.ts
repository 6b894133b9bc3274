import type { Env, RecordStore } from '@dirigo/reporter';
import { recordsOf } from '@dirigo/reporter/node';
import { marksOf } from './marks.ts';

/** In characters. A title can hold a whole prompt. */
const MAX_NAME = 200;

/** What CLIs put before a title: a spinner or mark, Codex's and Grok's call for action, and `run`'s mark in screen. */
const PREFIX =
  /^(?:[\p{So}\p{Sm}·•*!|:.\-\s]|\uFE0F|\[ *[!.]? *\]|Action Required|\[(?:running|waiting|completed|failed|interrupted)\])+?(?:\s+|$)/u;

/** Grok follows its spinner with what it is doing, as in `⠸ - Thinking - Fix the login - grok`. */
const ACTIVITY = /(?<=(?:^| )[\u2800-\u28FF] - ).*? - (?=(?:.* - )?grok$)/;

/** The name in a tab's title, which is the title less a spinner or mark in front. */
export function nameOf(title: string): string | undefined {
  const mark = Object.values(marksOf()).find((text) => title.startsWith(`${text} `)) ?? '';
  let name = title
    .slice(mark.length, MAX_NAME * 2)
    .trim()
    .replace(ACTIVITY, '');
  while (PREFIX.test(name)) name = name.replace(PREFIX, '');
  return [...name].slice(0, MAX_NAME).join('') || undefined;
}

/**
 * The `records` of a reporter's host, for a writer that can see the agent's titles. `setTitle` may be called for each
 * frame of a spinner: it writes only when the name has changed, and never throws.
 */
export function namedRecords(env: Env): RecordStore & { setTitle(title: string): void } {
  const store = recordsOf(env);
  const saved = new Map<string, string>();
  let name: string | undefined;
  const write = (file: string, text: string) => store.save(file, JSON.stringify({ ...JSON.parse(text), name }));
  return {
    ...store,
    save(file, text) {
      if (text === undefined) saved.delete(file);
      else saved.set(file, text);
      return text === undefined ? store.save(file, text) : write(file, text);
    },
    setTitle(title) {
      if (nameOf(title) === name) return;
      name = nameOf(title);
      try {
        for (const [file, text] of saved) write(file, text);
      } catch {
        // The next state brings the name with it, and that write's failure is logged.
      }
    },
  };
}
