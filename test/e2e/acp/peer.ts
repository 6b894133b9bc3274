import { execFileSync } from 'node:child_process';
import { mkdtempSync, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { DIRIGO } from '../../harness/paths.ts';
import type { Sandbox } from '../../harness/sandbox.ts';
import { until } from '../../harness/until.ts';

export const AGENTS = { grok: ['grok', 'agent', '--no-leader', 'stdio'], opencode: ['opencode', 'acp'] };
export const bridged = (agent: string[], ...flags: string[]) => ['node', DIRIGO, 'acp', ...flags, '--', ...agent];

/** Runs a command in a new tab, and returns pipes to its stdin and stdout. */
export function openPipes(sandbox: Sandbox, command: string[], options = {}) {
  const folder = mkdtempSync(join(sandbox.root, 'peer-'));
  const fifos = ['in', 'out'].map((name) => join(folder, name));
  execFileSync('mkfifo', fifos);
  const input = new Socket({ fd: openSync(fifos[0], 'r+'), readable: false }).unref();
  const output = new Socket({ fd: openSync(fifos[1], 'r+'), writable: false }).unref();
  const tab = sandbox.openTab(options);
  const exited = tab.run(['sh', '-c', 'i=$0 o=$1; shift; exec "$@" <"$i" >"$o"', ...fifos, ...command]);
  return { input, output, tab, exited };
}

/** Runs a command as an ACP agent, and returns a client. It uses no code of Dirigo's, and fails on a line that is not JSON. */
export function openPeer(sandbox: Sandbox, command: string[], options = {}) {
  const { input, output, tab, exited } = openPipes(sandbox, command, options);
  const wire = [];
  const taken = new Set();
  let ids = 0;
  const record = (from, payload) => wire.push({ t: Math.round(performance.now()), from, payload });
  createInterface({ input: output }).on('line', (line) => record('agent', JSON.parse(line)));

  function send(fields) {
    const message = { jsonrpc: '2.0', ...fields };
    record('client', message);
    input.write(`${JSON.stringify(message)}\n`);
  }

  /** Waits for the agent's first message that passes `test` and has not been returned before. */
  async function next(test, what = String(test)) {
    const find = () => wire.find(({ from, payload }) => from === 'agent' && !taken.has(payload) && test(payload));
    const { payload } = await until(find, what, 60_000);
    taken.add(payload);
    return payload;
  }

  function request(method, params) {
    // Ids start at 0, as the agents' own do, so that the two sides' ids overlap.
    const id = ids++;
    send({ id, method, params });
    return next((message) => message.id === id && !message.method, `a reply to ${method}`);
  }

  const place = { cwd: sandbox.project, mcpServers: [] };
  return {
    tab,
    exited,
    wire,
    send,
    next,
    request,
    initialize: (clientCapabilities = {}) => request('initialize', { protocolVersion: 1, clientCapabilities }),
    newSession: async () => (await request('session/new', place)).result.sessionId,
    load: (sessionId) => request('session/load', { sessionId, ...place }),
    prompt: (sessionId, text) => request('session/prompt', { sessionId, prompt: [{ type: 'text', text }] }),
    cancel: (sessionId) => send({ method: 'session/cancel', params: { sessionId } }),
    asked: (method = 'session/request_permission') => next((message) => message.method === method, method),
    choose({ id, params }, kind) {
      const { optionId } = params.options.find((option) => option.kind === kind);
      send({ id, result: { outcome: { outcome: 'selected', optionId } } });
    },
    write: (bytes) => input.write(bytes),
    hangUp: () => input.destroy(),
  };
}
