// An agent sends its own changes to the attached terminals. It also notes what it sent, and to whom, so that the tmux
// plugin can do the rest: a terminal attaches or leaves, the pane moves or closes, or the agent is killed. The note is a
// server option, so it outlives the pane.
import { REASONS, STATES } from '@dirigo/protocol';
import * as z from 'zod/mini';
import { parseJson } from '../parse-json.ts';
import type { Command } from './tmux-commands.ts';
import { OUTER_OUTPUTS } from './tmux-terminals.ts';

/** No output sends more of a message than this. */
const MAX_MESSAGE_CHARS = 512;

const sentSchema = z.object({
  activity: z.object({ state: z.enum(STATES), reason: z.optional(z.enum(REASONS)), message: z.optional(z.string()) }),
  /** The terminals that show it, each with the pid of its tmux client. */
  terminals: z.array(z.object({ pid: z.number(), tty: z.string(), outputs: z.array(z.enum(OUTER_OUTPUTS)) })),
});

export type Sent = z.infer<typeof sentSchema>;

/** Base64 has no character that is special to tmux. */
function encode({ activity: { state, reason, message }, terminals }: Sent): string {
  const activity = { state, reason, message: message && [...message].slice(0, MAX_MESSAGE_CHARS).join('') };
  return btoa(String.fromCharCode(...new TextEncoder().encode(JSON.stringify({ activity, terminals }))));
}

function decode(text: string): Sent | undefined {
  if (!/^[A-Za-z0-9+/]+={0,2}$/.test(text) || text.length % 4 > 0) return undefined;
  return parseJson(sentSchema, new TextDecoder().decode(Uint8Array.from(atob(text), (char) => char.charCodeAt(0))));
}

export const sentOption = (pane: string, source: string): string => `@dirigo_sent_${pane.slice(1)}_${source}`;

export const storeSent = (option: string, sent: Sent | undefined): Command =>
  sent ? ['set', '-s', option, encode(sent)] : ['set', '-squ', option];

/** Finds the notes in the output of `show-options -s`. */
export const parseSent = (options: string) =>
  [...options.matchAll(/^(@dirigo_sent_(\d+)_(\S+)) (\S+)$/gm)].flatMap(
    ([, option = '', id, source = '', text = '']) => {
      const sent = decode(text);
      return sent ? { option, pane: `%${id}`, source, text, sent } : [];
    },
  );
