import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { maybe } from '../events.ts';
import { GrokError } from './error.ts';

export type SignInStatus = { signedIn: true; via: 'auth.json' | 'XAI_API_KEY' } | { signedIn: false };

/** `auth.json` holds one of these for each issuer. */
const credential = z.object({ key: z.string(), refresh_token: maybe(z.string()), expires_at: maybe(z.string()) });

function isUsable(entry: unknown): boolean {
  const { data } = credential.safeParse(entry);
  const hasExpired = Date.parse(data?.expires_at ?? '') <= Date.now();
  return Boolean(data?.key && (data.refresh_token || !hasExpired));
}

/**
 * Reports whether Grok has credentials, which the server may still refuse. It starts no process and makes no request.
 * It rejects when `auth.json` cannot be read and there is no API key.
 */
export async function grokSignInStatus(env: Record<string, string | undefined> = process.env): Promise<SignInStatus> {
  const file = join(env.GROK_HOME || join(env.HOME || homedir(), '.grok'), 'auth.json');
  const hasKey = Boolean(env.XAI_API_KEY?.trim());
  try {
    const text = (await readFile(file, 'utf8')).trim();
    // Grok prefers a stored login to the key.
    if (text && Object.values(JSON.parse(text) ?? {}).some(isUsable)) return { signedIn: true, via: 'auth.json' };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // The error has no `cause`, because the parser's message would quote the credentials.
    if (code !== 'ENOENT' && !hasKey)
      throw new GrokError(`Cannot read ${file}: ${code ?? 'not JSON'}.`, { kind: 'auth' });
  }
  return hasKey ? { signedIn: true, via: 'XAI_API_KEY' } : { signedIn: false };
}
