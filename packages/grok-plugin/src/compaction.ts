import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseJson } from '@dirigo/reporter';
import type { Attachment } from '@dirigo/reporter/follower';
import * as z from 'zod/mini';
import type { GrokTab } from './files.ts';

const POLL_MS = 100;
const record = z.object({ error: z.nullable(z.string()) });

/** The record of a compaction that ended since then, if it is whole. */
function recordSince(sessionFolder: string, since: number) {
  const folder = join(sessionFolder, 'compaction_requests');
  try {
    const paths = readdirSync(folder).map((name) => join(folder, name));
    const path = paths.find((candidate) => statSync(candidate).mtimeMs >= since);
    return path ? parseJson(record, readFileSync(path, 'utf8')) : undefined;
  } catch {
    // The first compaction makes the folder.
    return undefined;
  }
}

/** A `/compact` that fails adds no line to any file. It leaves only its record, so that is looked for while one runs. */
export function watchCompactions(tab: GrokTab): Required<Pick<Attachment, 'changed' | 'close'>> {
  let timer: NodeJS.Timeout | undefined;

  function look(): void {
    timer = undefined;
    for (const { id, folder, turn } of tab.facts.sessions) {
      const found = folder && turn?.by === 'compaction' && recordSince(folder, turn.at);
      if (!found) continue;
      const state = found.error === null ? 'completed' : 'failed';
      tab.dispatch({ type: 'ended', session: id, at: Date.now(), only: ['compaction'], outcome: { state } });
    }
    changed();
  }

  function changed(): void {
    if (tab.facts.sessions.some(({ turn }) => turn?.by === 'compaction')) timer ??= setTimeout(look, POLL_MS);
  }

  changed();
  return { changed, close: () => clearTimeout(timer) };
}
