import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createGrokSession } from '@dirigo/acp-adapter';
import { test } from 'vitest';
import { grok } from '../../harness/drivers/grok.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { AGENTS } from './peer.ts';

const PIPE_TO_SOCKET =
  "process.stdin.pipe(require('net').connect(process.argv[1]).on('close', process.exit)).pipe(process.stdout)";

/** Opens a session of the client, and collects its events. */
export function openSession(sandbox, options = {}) {
  const session = createGrokSession({ cwd: sandbox.project, env: sandbox.env, ...options });
  const events = [];
  const ended = (async () => {
    for await (const event of session.events()) events.push(event);
  })();
  const of = (type) => events.filter((event) => event.type === type);
  return { session, events, ended, of, states: () => of('activity').map(({ state = 'cleared' }) => state) };
}

/** Opens a session through a proxy to the real Grok. The proxy can delay a client's message, or add an agent's. */
export function openTapped(sandbox, options = {}) {
  const path = join(mkdtempSync(join(sandbox.root, 'tap-')), 'socket');
  const sent = [];
  const holds = new Map();
  let client: Socket;

  const server = createServer((socket) => {
    server.close();
    client = socket.on('error', () => {});
    const [program, ...args] = AGENTS.grok;
    const agent = spawn(program, args, { env: sandbox.env, cwd: sandbox.project, stdio: ['pipe', 'pipe', 'ignore'] });
    agent.stdin.on('error', () => {});
    createInterface(agent.stdout).on('line', (line) => socket.write(`${line}\n`));
    let inOrder = Promise.resolve();
    createInterface(socket)
      .on('error', () => {})
      .on('line', (line) => {
        const message = JSON.parse(line);
        sent.push(message);
        const held = holds.get(message.method)?.();
        inOrder = inOrder.then(() => held).then(() => void agent.stdin.write(`${line}\n`));
      });
  });
  server.listen(path).unref();

  return {
    ...openSession(sandbox, { command: ['node', '-e', PIPE_TO_SOCKET, path], ...options }),
    sent,
    methods: () => sent.flatMap(({ method }) => method ?? []),
    inject: (message) => client.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`),
    /** Resolves when the client sends `method`, with a function that releases that message and the later ones. */
    hold: (method) =>
      new Promise<() => void>((reached) => {
        holds.set(method, () => holds.delete(method) && new Promise<void>(reached));
      }),
  };
}

export const withGrok = (play) =>
  withSandbox((sandbox) => {
    sandbox.add(grok());
    return play(sandbox, sandbox.model.script);
  });

export const grokTest = (name, play) => test(name, () => withGrok(play));
