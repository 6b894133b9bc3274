/** The answer to `OSC 7501 ; ?`. Claude Code reports nothing until it gets one. */
export const PROGRAM_STATUS_REPLY = '\x1b]7501;?\x1b\\';

const STATES = ['idle', 'working', 'blocked', 'done', 'error', 'clear'] as const;
const NAME = /^[\w.+-]{1,32}$/;
const MAX_ID_BYTES = 128;
const MAX_ID_DEPTH = 8;

/** One OSC 7501 report. Its `title` and `msg` are not read: they can hold the command that awaits approval. */
export interface StatusReport {
  state: (typeof STATES)[number];
  /** Empty for the root record. */
  id: string;
  app?: string;
  kind?: string;
}

function isId(id: string): boolean {
  const names = id.split('/');
  return id.length <= MAX_ID_BYTES && names.length <= MAX_ID_DEPTH && names.every((name) => NAME.test(name));
}

export function readProgramStatus(data: string): StatusReport | undefined {
  const pairs = new Map<string, string>();
  for (const pair of data.split(':')) {
    const [, key, value] = /^([a-z]+)=(.*)$/.exec(pair.trim()) ?? [];
    if (key && value !== undefined) pairs.set(key, value);
  }
  const state = STATES.find((name) => name === pairs.get('state'));
  const id = pairs.get('id');
  const app = pairs.get('app');
  if (!state || (id !== undefined && !isId(id))) return undefined;
  return { state, id: id ?? '', app: app && NAME.test(app) ? app : undefined, kind: pairs.get('kind') };
}
