// What the user has written in a TOML or JSONC settings file, apart from its layout and Dirigo's own entry.
import { isDeepStrictEqual } from 'node:util';

export interface Content {
  values: unknown;
  comments: string[];
  listsDirigo: boolean;
}

/** A list of plugins names ours by its name or by its path. */
const ENTRY = /^(.*\/plugins\/)?dirigo$/;
/** A table of plugins or of marketplaces has ours under one of these keys. */
const ENTRY_KEY = /^dirigo(@dirigo)?$/;
const PLUGINS_KEY = /^plugins?$|Plugins$|Marketplaces$/;

/** Matches a string, so that its text is skipped, or else captures a comment. It serves both formats. */
const STRING_OR_COMMENT =
  /"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|((?:#|\/\/)[^\n]*|\/\*.*?\*\/)/gs;

const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !(value instanceof Date) && !Array.isArray(value);

/** Throws if `parse` does. */
export function contentOf(text: string, parse: (text: string) => unknown): Content {
  let listsDirigo = false;

  /** Also drops the lists and tables that are then empty, because the CLI adds them with the entry. */
  function withoutEntry(value: unknown): unknown {
    if (Array.isArray(value)) {
      const others = value.filter((item) => typeof item !== 'string' || !ENTRY.test(item));
      listsDirigo ||= others.length < value.length;
      return others.length > 0 ? others : undefined;
    }
    if (!isTable(value)) return value;
    listsDirigo ||= Object.keys(value).some((key) => ENTRY_KEY.test(key));
    const table = mapTable(value, (inner, key) => (ENTRY_KEY.test(key) ? undefined : withoutEntry(inner)));
    return Object.keys(table).length > 0 ? table : undefined;
  }

  const parsed = text.trim() ? parse(text) : {};
  const values = isTable(parsed)
    ? mapTable(parsed, (value, key) => (PLUGINS_KEY.test(key) ? withoutEntry(value) : value))
    : parsed;
  const comments = [...text.matchAll(STRING_OR_COMMENT)].flatMap(([, comment]) => comment?.trim() ?? []);
  return { values, comments, listsDirigo };
}

const mapTable = (table: Record<string, unknown>, change: (value: unknown, key: string) => unknown) =>
  Object.fromEntries(
    Object.entries(table)
      .map(([key, value]) => [key, change(value, key)])
      .filter(([, value]) => value !== undefined),
  );

function hasValues(whole: unknown, part: unknown): boolean {
  if (Array.isArray(whole) && Array.isArray(part)) {
    return part.every((item) => whole.some((other) => isDeepStrictEqual(item, other)));
  }
  if (!isTable(whole) || !isTable(part)) return isDeepStrictEqual(whole, part);
  return Object.entries(part).every(([key, value]) => hasValues(whole[key], value));
}

const countIn = (comments: string[], comment: string) => comments.filter((other) => other === comment).length;

export const hasCommentsOf = (whole: Content, part: Content): boolean =>
  part.comments.every((comment) => countIn(whole.comments, comment) >= countIn(part.comments, comment));

/** Whether nothing would be lost with `part` while `whole` is kept. */
export const hasAllOf = (whole: Content, part: Content): boolean =>
  hasValues(whole.values, part.values) && hasCommentsOf(whole, part);

export const hasSameValues = (one: Content, other: Content): boolean => isDeepStrictEqual(one.values, other.values);

export const isEmpty = ({ values, comments }: Content): boolean =>
  isDeepStrictEqual(values, {}) && comments.length === 0;
