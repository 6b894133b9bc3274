import { byteLength } from './packet.ts';

/** The reply to `OSC 7501 ; ?`. Claude Code reports nothing until it receives one. */
export const PROGRAM_STATUS_REPLY = '\x1b]7501;?\x1b\\';

const STATES = ['idle', 'working', 'blocked', 'done', 'error', 'clear'] as const;
const NAME = /^[\w.+-]{1,32}$/;
const VALUE = /^[\w.,+/=-]*$/;

/** A whole sequence may have 4096 bytes. A parser does not say which terminator it saw, so the longer one is assumed. */
const MAX_DATA_BYTES = 4096 - '\x1b]7501;\x1b\\'.length;
const MAX_KEY_BYTES = 16;
const MAX_APP_BYTES = 32;
const MAX_ID_BYTES = 128;
const MAX_ID_DEPTH = 8;
const MAX_TITLE_BYTES = 192;
const MAX_MSG_BYTES = 2048;

/** One OSC 7501 report. Its `title` and `msg` are checked but not kept, because they can hold the user's commands. */
export interface StatusReport {
  state: (typeof STATES)[number];
  /** The root record has an empty id. */
  id: string;
  app?: string;
  kind?: string;
}

function isId(id: string): boolean {
  const names = id.split('/');
  return id.length <= MAX_ID_BYTES && names.length <= MAX_ID_DEPTH && names.every((name) => NAME.test(name));
}

/** Checks that a value is base64 of UTF-8 text that has no control characters and at most `maxBytes` bytes. */
function isText(value: string, maxBytes: number): boolean {
  try {
    const bytes = Uint8Array.from(atob(value), (char) => char.charCodeAt(0));
    return bytes.length <= maxBytes && !/\p{Cc}/u.test(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return false;
  }
}

const encodedLength = (bytes: number): number => 4 * Math.ceil(bytes / 3);

/** A pair that fails this check invalidates the whole report, even when a later pair has the same key. */
function isAllowed(key: string, value: string): boolean {
  switch (key) {
    // If a bad id were only skipped, its `clear` would apply to the root and remove every record.
    case 'id':
      return isId(value);
    case 'app':
      return byteLength(value) <= MAX_APP_BYTES;
    case 'title':
      return byteLength(value) <= encodedLength(MAX_TITLE_BYTES);
    case 'msg':
      return byteLength(value) <= encodedLength(MAX_MSG_BYTES);
    default:
      return byteLength(key) <= MAX_KEY_BYTES;
  }
}

/** Reads the data of an OSC 7501, and returns `undefined` for a report that must be dropped. */
export function readProgramStatus(data: string): StatusReport | undefined {
  if (byteLength(data) > MAX_DATA_BYTES) return undefined;
  const pairs = new Map<string, string>();
  for (const pair of data.split(':')) {
    const equals = pair.indexOf('=');
    if (equals < 0) continue;
    const key = pair.slice(0, equals).trim();
    const value = pair.slice(equals + 1).trim();
    if (!isAllowed(key, value)) return undefined;
    if (VALUE.test(value)) pairs.set(key, value);
  }
  const state = STATES.find((name) => name === pairs.get('state'));
  if (!state || !isText(pairs.get('title') ?? '', MAX_TITLE_BYTES) || !isText(pairs.get('msg') ?? '', MAX_MSG_BYTES)) {
    return undefined;
  }
  const app = NAME.exec(pairs.get('app') ?? '')?.[0];
  const report = { state, id: pairs.get('id') ?? '', app, kind: pairs.get('kind') };
  const operation = pairs.get('dirigo');
  if (!operation || !app || report.id) return report;
  // A Dirigo plugin wrote the root record, for the terminals that show no other.
  return { ...report, id: `dirigo/${app}`, state: operation === 'clear' ? 'clear' : state };
}
