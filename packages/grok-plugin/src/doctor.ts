import { readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Env } from '@dirigo/reporter';
import { tailFile } from '@dirigo/reporter/follower';
import { groupsOf, TURNS_FILE } from './files.ts';
import { readTurnLine } from './lines.ts';

const LOST =
  'every state, until `/reload-plugins` loads the hooks; then an approval shows only once its tool has ended';

const modified = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** The file of the session that was prompted last, if Dirigo cannot read a turn from its end, and what that costs. */
export function unreadableSession(env: Env): { file: string; lost: string } | undefined {
  const groups = groupsOf(env.GROK_HOME || join(env.HOME ?? homedir(), '.grok'));
  const sessions = groups.flatMap((group) =>
    readdirSync(group, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => ({ folder: join(group, name), at: modified(join(group, name, 'rewind_points.jsonl')) })),
  );
  // That file is written with each turn, so it tells a session that had one from a session that was only opened.
  const [newest] = sessions.filter(({ at }) => at > 0).sort((a, b) => b.at - a.at);
  if (!newest) return undefined;

  const file = join(newest.folder, TURNS_FILE);
  const lines: string[] = [];
  const tail = tailFile(
    file,
    (batch) => lines.push(...batch),
    () => {},
  );
  tail.catchUp();
  tail.close();
  // One bad line may be a write that was cut short. A format that is unknown leaves no turn after it.
  const types = lines.map((line) => readTurnLine(line, '')?.type);
  const isKnown = types.slice(types.lastIndexOf('lost') + 1).some((type) => type === 'working' || type === 'ended');
  return isKnown ? undefined : { file, lost: LOST };
}
