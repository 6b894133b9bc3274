// kitty's remote control: https://sw.kovidgoyal.net/kitty/rc_protocol/. Its socket answers far sooner than `kitty @` starts.
import { connect } from 'node:net';
import { parseJson } from '@dirigo/reporter';
import * as z from 'zod/mini';
import { PROGRAM_TIMEOUT_MS } from '../timing.ts';
import type { Tab, Terminal } from './terminal.ts';

const [START, END] = ['\x1bP@kitty-cmd', '\x1b\\'];
/** kitty refuses a client that is newer than itself. */
const VERSION = [0, 14, 2];

const replySchema = z.object({ ok: z.boolean(), data: z.optional(z.string()) });
const windowSchema = z.object({ id: z.number(), pid: z.number(), title: z.string() });
const listSchema = z.array(z.object({ tabs: z.array(z.object({ windows: z.array(windowSchema) })) }));

function command({ env }: Tab, cmd: string, payload: object) {
  // A name that starts with @ is one of Linux's abstract sockets.
  const path = /^unix:(.+)/.exec(env.KITTY_LISTEN_ON ?? '')?.[1]?.replace(/^@/, '\0');
  return new Promise<z.infer<typeof replySchema> | undefined>((resolve) => {
    if (!path) return resolve(undefined);
    let reply = '';
    const socket = connect(path).setEncoding('utf8');
    socket
      .setTimeout(PROGRAM_TIMEOUT_MS, () => socket.destroy())
      .on('data', (text) => {
        reply += text;
        if (reply.endsWith(END)) socket.destroy();
      })
      .on('error', () => {})
      .on('close', () => resolve(parseJson(replySchema, reply.slice(START.length, -END.length))))
      .write(START + JSON.stringify({ cmd, version: VERSION, payload }) + END);
  });
}

async function windowOf(tab: Tab) {
  const list = parseJson(listSchema, (await command(tab, 'ls', {}))?.data ?? '') ?? [];
  return list.flatMap(({ tabs }) => tabs.flatMap(({ windows }) => windows)).find(({ pid }) => tab.pids.includes(pid));
}

export const kitty: Terminal = {
  placeOf: ({ env }) => env.KITTY_WINDOW_ID && `kitty ${env.KITTY_WINDOW_ID}`,
  titleOf: async (tab) => (await windowOf(tab))?.title,
  async focus(tab) {
    const window = await windowOf(tab);
    return window && (await command(tab, 'focus-window', { match: `id:${window.id}` }))?.ok ? 'tab' : undefined;
  },
  advice: 'To let Dirigo go there, set "allow_remote_control socket-only" and "listen_on" in kitty.conf.',
};
