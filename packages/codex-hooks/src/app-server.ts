import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import * as z from 'zod/mini';
// `z.core` as a value would put all of zod's locales in the bundle, and slow every command's start.
import { $ZodError } from 'zod/v4/core';
import manifest from '../package.json' with { type: 'json' };
import { APP_SERVER_TIMEOUT_MS } from './timing.ts';

const Reply = z.object({
  id: z.optional(z.unknown()),
  result: z.optional(z.unknown()),
  error: z.optional(z.object({ message: z.string() })),
});

/**
 * Sends one request to a `codex app-server` of our own, never to the shared daemon. No other command reports whether
 * hooks are trusted, or removes that trust.
 */
export async function askCodex<T>(method: string, params: object, schema: z.ZodMiniType<T>): Promise<T> {
  const server = spawn('codex', ['app-server'], { stdio: ['pipe', 'pipe', 'ignore'], timeout: APP_SERVER_TIMEOUT_MS });
  const ended = new Promise((resolve) => server.on('close', resolve).on('error', resolve));
  const send = (id: number, method: string, params: object) =>
    server.stdin.write(`${JSON.stringify({ id, method, params })}\n`);
  // If the server dies, the end of its output reports that.
  server.stdin.on('error', () => {});
  try {
    send(1, 'initialize', { clientInfo: { name: 'dirigo', version: manifest.version } });
    for await (const line of createInterface(server.stdout)) {
      const { id, result, error } = z.parse(Reply, JSON.parse(line));
      if (error) throw new Error(error.message);
      if (id === 1) send(2, method, params);
      if (id === 2) return z.parse(schema, result);
    }
    throw new Error('no answer');
  } catch (error) {
    const why = error instanceof $ZodError ? 'an answer in an unknown form' : (error as Error).message;
    throw new Error(`\`codex app-server\` failed at ${method}: ${why}`);
  } finally {
    server.stdin.end();
    server.stdout.resume();
    await ended;
  }
}
