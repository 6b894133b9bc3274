import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '@dirigo/reporter';
import type { Message } from './rules.ts';

export const MAX_PAYLOAD_BYTES = 64 * 1024 * 1024;

/** What one run of forward.sh left: `<pid>.body`, perhaps `<pid>.env`, then `<pid>.head` with NUL-terminated fields. */
export interface StoredMessage extends Pick<Message, 'pid' | 'notes' | 'at'> {
  logFile: string;
  /** It is missing when it was over `MAX_PAYLOAD_BYTES`. */
  payload?: string;
  /** The hook's variables. They are passed only where there is no `/proc`. */
  env?: Env;
}

export const hasMessages = (folder: string): boolean => readdirSync(folder).some((name) => name.endsWith('.head'));

/** Whether tend.sh has deleted a message unread since the last call. */
export function takeLoss(folder: string): boolean {
  const path = join(folder, 'lost');
  if (!existsSync(path)) return false;
  rmSync(path, { force: true });
  return true;
}

function readEnv(path: string): Env | undefined {
  const pairs = existsSync(path) ? [...readFileSync(path, 'utf8').matchAll(/^(\w+)=(.*)$/gm)] : [];
  return pairs.length > 0 ? Object.fromEntries(pairs.map(([, name, value]) => [name, value])) : undefined;
}

/** Takes the finished messages off the disk, oldest first. */
export function* takeMessages(folder: string): Generator<StoredMessage> {
  const names = readdirSync(folder);
  const bodies = names.flatMap((name) => {
    const stat = name.endsWith('.body') && statSync(join(folder, name), { throwIfNoEntry: false });
    return stat ? { hook: Number.parseInt(name, 10), at: stat.mtimeMs } : [];
  });
  for (const { hook, at } of bodies.sort((a, b) => a.at - b.at || a.hook - b.hook)) {
    const [head, body] = [join(folder, `${hook}.head`), join(folder, `${hook}.body`)];
    const fields = names.includes(`${hook}.head`) ? readFileSync(head, 'utf8') : '';
    if (!fields.endsWith('\0end\0')) continue;
    const payload = statSync(body).size <= MAX_PAYLOAD_BYTES ? readFileSync(body, 'utf8') : undefined;
    const variables = join(folder, `${hook}.env`);
    const env = readEnv(variables);
    for (const path of [head, body, variables]) rmSync(path, { force: true });
    const [logFile = '', pid, ...notes] = fields.split('\0').slice(0, -2);
    yield { logFile, pid: Number(pid), notes, at, payload, env };
  }
}
