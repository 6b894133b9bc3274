// Answers `dirigo jump`, `status` and `doctor`, and the other windows. Only the user can reach the status folder.
import { rmSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { dirname } from 'node:path';
import { type WindowReply, type WindowRequest, windowSocket } from '@dirigo/agents';
import { guard, type Log, parseJson } from '@dirigo/reporter';
import { makeStatusFolder } from '@dirigo/reporter/node';
import * as z from 'zod/mini';

const MAX_REQUEST_LENGTH = 4096;
/** A longer path is cut short without an error, and then names a file outside the status folder. */
const MAX_PATH_BYTES = process.platform === 'linux' ? 107 : 103;

const requestSchema = z.object({ tty: z.optional(z.string()), show: z.optional(z.boolean()) });

export function listen(answer: (request: WindowRequest) => Promise<WindowReply>, log: Log) {
  function serve(socket: Socket): void {
    let text = '';
    socket
      .setEncoding('utf8')
      .on('error', () => {})
      .on('data', (chunk) => {
        text += chunk;
        if (text.length > MAX_REQUEST_LENGTH) socket.destroy();
      })
      .on('end', async () => {
        const request = parseJson(requestSchema, text);
        if (request) await guard(log, async () => socket.write(JSON.stringify(await answer(request))));
        socket.end();
      });
  }

  const server = createServer({ allowHalfOpen: true }, serve).on('error', (error) => log(`no socket: ${error}`));
  void guard(log, () => {
    const path = windowSocket(process.pid);
    if (Buffer.byteLength(path) > MAX_PATH_BYTES) throw new Error(`${path} is too long for a socket`);
    makeStatusFolder(dirname(path));
    rmSync(path, { force: true });
    server.listen(path);
  });
  return { dispose: () => void server.close() };
}
