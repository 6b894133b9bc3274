// VS Code and its forks. With Dirigo's extension, each window listens on a socket in the status folder.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { isVsCode, parseJson } from '@dirigo/reporter';
import { isAlive } from '@dirigo/reporter/node';
import * as z from 'zod/mini';
import { pathOf } from '../folder.ts';
import { ask } from '../program.ts';
import { PROGRAM_TIMEOUT_MS } from '../timing.ts';
import type { Terminal } from './terminal.ts';

/** Asks about the terminal with this device. With `show`, the window that has it also brings it to the front. */
export interface WindowRequest {
  tty?: string;
  show?: boolean;
}

const replySchema = z.object({
  isFocused: z.boolean(),
  /** It is left out if the terminal is not in this window. */
  terminal: z.optional(z.object({ title: z.string(), hasShellIntegration: z.boolean() })),
});
export type WindowReply = z.infer<typeof replySchema>;

/** `pid` is the window's extension host. */
export const windowSocket = (pid: number): string => pathOf(`${pid}.sock`);

const askWindow = (pid: number, request: WindowRequest) =>
  new Promise<WindowReply | undefined>((resolve) => {
    let reply = '';
    const socket = connect(windowSocket(pid)).setEncoding('utf8');
    socket
      .setTimeout(PROGRAM_TIMEOUT_MS, () => socket.destroy())
      .on('data', (text) => {
        reply += text;
      })
      .on('error', () => {})
      .on('close', () => resolve(parseJson(replySchema, reply)))
      .end(JSON.stringify(request));
  });

/** The replies of all the editor windows on this machine that answer. */
export async function askWindows(request: WindowRequest): Promise<WindowReply[]> {
  const names = existsSync(pathOf()) ? readdirSync(pathOf()) : [];
  const pids = names.flatMap((name) => (/^\d+\.sock$/.test(name) ? Number.parseInt(name, 10) : []));
  const replies = await Promise.all(
    // A window that crashed has left its socket behind.
    pids.map((pid) => (isAlive(pid) ? askWindow(pid, request) : rmSync(windowSocket(pid), { force: true }))),
  );
  return replies.flatMap((reply) => reply || []);
}

const askOwner = async (request: WindowRequest) => (await askWindows(request)).find(({ terminal }) => terminal);

export const vsCode: Terminal = {
  placeOf: ({ env, tty }) => (isVsCode(env) ? `VS Code ${tty.replace('/dev/', '')}` : undefined),
  titleOf: async ({ tty }) => (await askOwner({ tty }))?.terminal?.title,
  async focus({ tty, env }) {
    const reply = await askOwner({ tty, show: true });
    if (!reply) return undefined;
    // An older editor has no command that raises its window.
    if (!reply.isFocused && env.__CFBundleIdentifier) await ask('open', ['-b', env.__CFBundleIdentifier]);
    return 'tab';
  },
  advice: 'To let Dirigo go there, run "dirigo setup vscode".',
};
