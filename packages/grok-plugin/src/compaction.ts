import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Attachment } from '@dirigo/follower';
import { parseJson } from '@dirigo/reporter';
import { steady } from '@dirigo/reporter/node';
import * as z from 'zod/mini';
import type { GrokTab } from './files.ts';

const RECORDS = 'compaction_requests';
const record = z.object({ error: z.nullable(z.string()) });

/** Returns the record of a compaction that ended after `since`, once it is completely written. */
function recordSince(sessionFolder: string, since: number) {
  const folder = join(sessionFolder, RECORDS);
  try {
    const paths = readdirSync(folder).map((name) => join(folder, name));
    const path = paths.find((candidate) => steady(statSync(candidate).mtimeMs) >= since);
    return path ? parseJson(record, readFileSync(path, 'utf8')) : undefined;
  } catch {
    // The first compaction makes the folder.
    return undefined;
  }
}

/** A `/compact` that fails adds no line to any file. It leaves only a record, so that folder is watched meanwhile. */
export const watchCompactions = (tab: GrokTab): Attachment => ({
  paths: () =>
    tab.facts.sessions.flatMap(({ folder, turn }) =>
      folder && turn?.by === 'compaction' ? join(folder, RECORDS) : [],
    ),
  look() {
    for (const { id, folder, turn } of tab.facts.sessions) {
      const found = folder && turn?.by === 'compaction' && recordSince(folder, turn.at);
      if (!found) continue;
      const state = found.error === null ? 'completed' : 'failed';
      tab.dispatch({ type: 'ended', session: id, at: steady(), only: ['compaction'], outcome: { state } });
    }
  },
});
