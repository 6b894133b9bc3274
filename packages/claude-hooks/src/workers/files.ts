// What Claude Code's own files say about its background sessions. Their formats are internal.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isAlive } from '@dirigo/reporter/node';
import * as z from 'zod/mini';
import { readJson } from '../hooks/status-file.ts';

const processFields = { pid: z.int32().check(z.positive()), procStart: z.optional(z.string()) };

/** `sessions/<pid>.json`. */
const sessionSchema = z.object({
  ...processFields,
  startedAt: z.optional(z.number()),
  status: z.optional(z.string()),
  /** In a worker: the short id of the session that it runs. */
  jobId: z.optional(z.string()),
  /** In a worker: no terminal is attached. */
  unwatched: z.optional(z.boolean()),
  /** In a TUI that has moved its session to the background: that session's short id. */
  parkedJobId: z.optional(z.string()),
});

/** A file of `daemon/attach-journal`, which exists while a terminal is attached. It does not name the session. */
const attachmentSchema = z.object({
  ...processFields,
  gestureId: z.string(),
  /** It is `bg_cli` for the session that was named to `claude attach`. */
  surface: z.optional(z.string()),
  startedAtEpochMs: z.number(),
  /** How long attaching took. It is missing until the session shows its prompt. */
  attachMs: z.optional(z.number()),
});

export type SessionFile = z.infer<typeof sessionSchema>;
export type Attachment = z.infer<typeof attachmentSchema>;

export const foldersOf = (config: string) => ({
  sessions: join(config, 'sessions'),
  attachments: join(config, 'daemon', 'attach-journal'),
});

/** A killed process leaves its file behind, so only those of live processes count. */
function readAll<Content extends { pid: number }>(schema: z.ZodMiniType<Content>, folder: string) {
  let names: string[];
  try {
    names = readdirSync(folder).filter((name) => name.endsWith('.json'));
  } catch {
    names = [];
  }
  const files = names.map((name) => readJson(schema, join(folder, name)));
  return { live: files.flatMap((file) => (file && isAlive(file.pid) ? file : [])), whole: files.every(Boolean) };
}

/** `whole` is false if a file could not be read, as happens while Claude Code rewrites it. */
export function readFiles(config: string) {
  const folders = foldersOf(config);
  const sessions = readAll(sessionSchema, folders.sessions);
  const attachments = readAll(attachmentSchema, folders.attachments);
  return { sessions: sessions.live, attachments: attachments.live, whole: sessions.whole && attachments.whole };
}
