// Reading a CLI's settings.
import stripJsonComments from 'strip-json-comments';
import { readText } from './files.ts';

/** Parses JSON that may have comments and trailing commas. */
export const parseJsonc = (text: string): unknown => JSON.parse(stripJsonComments(text, { trailingCommas: true }));

/** The value at a key such as `hooks.enabled`. A file that cannot be read has none, since a CLI skips it. */
export function settingIn(file: string, key: string, parse = parseJsonc): unknown {
  try {
    return key.split('.').reduce((table, name) => Object(table)[name], parse(readText(file)));
  } catch {
    return undefined;
  }
}

export const isListWith = (value: unknown, item: string): boolean => Array.isArray(value) && value.includes(item);
