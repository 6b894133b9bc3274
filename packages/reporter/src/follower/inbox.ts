import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const MAX_PAYLOAD_BYTES = 64 * 1024 * 1024;
/** An older letter is from a hook that was killed half way, or from before a restart, when its pid was another's. */
const STALE_MS = 60_000;

/**
 * What one run of hand-over.sh left: `<pid>.body`, then `<pid>.head` with NUL-terminated fields. An older follower
 * reads a newer script's files, so the fields keep their order.
 */
export interface Letter {
  logFile: string;
  pid: number;
  notes: string[];
  /** When it was handed over, in milliseconds since the epoch. */
  at: number;
  /** `undefined` when it was over `MAX_PAYLOAD_BYTES`. */
  payload?: string;
}

export const hasLetters = (folder: string): boolean => readdirSync(folder).some((name) => name.endsWith('.head'));

/** Takes the finished letters off the disk, oldest first. */
export function* takeLetters(folder: string): Generator<Letter> {
  const names = readdirSync(folder);
  const bodies = names.flatMap((name) => {
    const stat = name.endsWith('.body') && statSync(join(folder, name), { throwIfNoEntry: false });
    return stat ? { hook: Number.parseInt(name, 10), at: stat.mtimeMs } : [];
  });
  for (const { hook, at } of bodies.sort((a, b) => a.at - b.at || a.hook - b.hook)) {
    const [head, body] = [join(folder, `${hook}.head`), join(folder, `${hook}.body`)];
    const fields = names.includes(`${hook}.head`) ? readFileSync(head, 'utf8') : '';
    const fresh = Date.now() - at < STALE_MS;
    if (fresh && !fields.endsWith('\0end\0')) continue;
    const payload = fresh && statSync(body).size <= MAX_PAYLOAD_BYTES ? readFileSync(body, 'utf8') : undefined;
    for (const path of [head, body]) rmSync(path, { force: true });
    const [logFile = '', pid, ...notes] = fields.split('\0').slice(0, -2);
    if (fresh) yield { logFile, pid: Number(pid), notes, at, payload };
  }
}
