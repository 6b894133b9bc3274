import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { Readable, Writable } from 'node:stream';
import { type AnyMessage, type ClientApp, ndJsonStream, RequestError } from '@agentclientprotocol/sdk';
import * as z from 'zod/mini';
import { GROK_DRAIN_MS, KILL_MS, TERMINATE_MS } from '../timing.ts';
import { GrokError } from './error.ts';
import type { GrokOptions } from './types.ts';

const COMMAND = ['grok', 'agent', '--no-leader', 'stdio'] as const;
const STDERR_CHARS = 2000;

export interface Agent {
  /** Rejects with Grok's `RequestError`, or with the reason that the agent ended. */
  request<Reply>(method: string, params: object, reply: z.ZodMiniType<Reply>): Promise<Reply>;
  notify(method: string, params: object): void;
  /** Resolves with the reason that the agent ended, as soon as no more messages can arrive. */
  ended: Promise<GrokError>;
  /** Resolves once the process has exited. */
  stop(reason: GrokError): Promise<void>;
}

/** Starts the Grok process. `app` answers its requests. */
export function startAgent(
  { command: [program, ...args] = COMMAND, cwd, env }: GrokOptions & { cwd: string },
  app: ClientApp,
  onNotification: (message: AnyMessage) => void,
): Agent {
  const child = spawn(program, args, { cwd, env });
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text) => {
    stderr = (stderr + text).slice(-STDERR_CHARS);
  });

  const { readable, writable } = ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout));
  // Notifications bypass the SDK, which prints an error on the front end's screen for an update that it does not know.
  const filter = new TransformStream<AnyMessage, AnyMessage>({
    transform(message, rest) {
      if ('method' in message && !('id' in message) && message.method !== '$/cancel_request') onNotification(message);
      else rest.enqueue(message);
    },
  });
  const connection = app.connect({ readable: readable.pipeThrough(filter), writable });

  const exited = new Promise<GrokError>((resolve) => {
    child.on('error', (cause: NodeJS.ErrnoException) => {
      // A missing folder gives ENOENT too.
      const missing = existsSync(cwd) ? `${program} was not found. Is Grok Build installed?` : `no such folder: ${cwd}`;
      resolve(new GrokError(`Grok could not start: ${cause.code === 'ENOENT' ? missing : cause.message}`, { cause }));
    });
    child.on('exit', () => {
      const timer = setTimeout(() => {
        child.stdout.destroy();
        child.stderr.destroy();
      }, GROK_DRAIN_MS);
      child.on('close', () => clearTimeout(timer));
    });
    child.on('close', (code, signal) => {
      const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
      resolve(new GrokError(`Grok ${how}.\n${stderr}`.trim()));
    });
  });

  let stopping: Promise<void> | undefined;
  let stopReason: GrokError | undefined;

  function stop(reason: GrokError): Promise<void> {
    stopReason ??= reason;
    stopping ??= (async () => {
      // This lets the SDK first write what it was just given, such as a cancel.
      setImmediate(() => {
        connection.close();
        child.stdin.end();
      });
      const timers = [setTimeout(() => child.kill(), TERMINATE_MS), setTimeout(() => child.kill('SIGKILL'), KILL_MS)];
      await exited;
      timers.forEach(clearTimeout);
    })();
    return stopping;
  }

  const ended = connection.closed.then(
    () =>
      stopReason ??
      new Promise<GrokError>((resolve) => {
        const cause = connection.signal.reason;
        const timer = setTimeout(() => {
          const broken = new GrokError(`The connection to Grok broke: ${cause.message}`, { cause });
          void stop(broken);
          resolve(broken);
        }, 2 * GROK_DRAIN_MS);
        void exited.then(resolve).then(() => clearTimeout(timer));
      }),
  );

  return {
    async request(method, params, reply) {
      const result = await connection.agent.request(method, params).catch(async (error) => {
        throw error instanceof RequestError ? error : await ended;
      });
      const { data, error } = reply.safeParse(result);
      if (!error) return data;
      throw new GrokError(`Grok's reply to ${method} cannot be read:\n${z.prettifyError(error)}`, { cause: error });
    },
    // A failed write ends the connection, which `ended` reports.
    notify: (method, params) => void connection.agent.notify(method, params).catch(() => {}),
    ended,
    stop,
  };
}
