import { STATES, sourceSchema } from '@dirigo/protocol';
import * as z from 'zod/mini';

/** The last millisecond that a `Date` can hold. */
const MAX_TIME = 8.64e15;

const text = z.optional(z.string());
const pid = z.optional(z.int32().check(z.positive()));
const time = z.number().check(z.gte(0), z.lte(MAX_TIME));

/** `since` differs for each change of one record. A later version may add reasons, so any word is one. */
const changeSchema = z.object({
  /** `null` is an agent that is open and has no state. */
  state: z.nullable(z.enum(STATES)),
  reason: z.optional(z.string().check(z.regex(/^\w+$/))),
  since: time,
});

/** The content of an agent's file in the status folder. It is internal: `dirigo status` prints another form. */
export const recordSchema = z.object({
  id: z.string(),
  source: sourceSchema,
  /** The agent's process. */
  pid,
  /** The process whose end is the record's end, and its value from `Processes.startTimes`. */
  owner: pid,
  started: text,
  /** Linux's boot id. */
  boot: text,
  /** The Node script that started the agent, whose pid is the one that a shell knows. */
  launcher: pid,
  /** The process that writes the record. */
  writer: pid,
  /** The title that the agent gave its tab, where the writer can see that. */
  name: text,
  cwd: text,
  tty: text,
  pane: text,
  /** The socket of the pane's tmux server. */
  socket: text,
  /** When the writer began to follow the agent. */
  opened: time,
  /** The record holds the outcome of a run that is over, and stays for a while without its owner. */
  finished: z.optional(z.boolean()),
  /** The last is the present state. Those before it came so shortly before that a reader may have missed them. */
  changes: z.array(changeSchema).check(z.minLength(1)),
});

export type Change = z.infer<typeof changeSchema>;
export type StoredRecord = z.infer<typeof recordSchema>;

/** What the system knows of a process. */
export type Origin = Pick<StoredRecord, 'boot' | 'started' | 'launcher' | 'writer' | 'cwd' | 'tty'> & {
  /** It runs under an agent that has a record. This is looked up only if `mayBeTool`. */
  isTool?: boolean;
};

/** The status folder, as a host reaches it. A file's name starts with a pid, or 0, and a dot. */
export interface RecordStore {
  /** Describes a process. It also removes the old files of dead processes, in case no reader ever does. */
  open(pid: number | undefined, mayBeTool: boolean): Origin | Promise<Origin>;
  load?(name: string): StoredRecord | undefined;
  /** Replaces a file in one step, or removes it if there is no text. */
  save(name: string, text: string | undefined): void | Promise<void>;
}
