import * as z from 'zod/mini';
import { idSchema, PROTOCOL, REASONS, STATES, sourceSchema, VERSION } from './packet.ts';

const lenient = <Schema extends z.ZodMiniType>(schema: Schema) => z.catch(z.optional(schema), undefined);

/** What a receiver accepts, which is more than a sender may write. */
const receivedSchema = z.object({
  protocol: z.literal(PROTOCOL),
  version: z.literal(VERSION),
  source: sourceSchema,
  id: idSchema,
  operation: z.enum(['set', 'clear']),
  state: lenient(z.enum(STATES)),
  presentation: lenient(z.string()),
  message: lenient(z.string()),
  reason: lenient(z.enum(REASONS)),
});

export type ReceivedPacket = z.infer<typeof receivedSchema>;

/** Reads an OSC 777 notification. `unreadable` is a packet all the same, and must not become a banner of JSON. */
export function readPacket(title: string, body: string): ReceivedPacket | 'unreadable' | 'not a packet' {
  let json: { protocol?: unknown } | null;
  try {
    json = JSON.parse(body);
  } catch {
    const cut = body.startsWith('{') && (title === PROTOCOL || body.includes(`"protocol":"${PROTOCOL}"`));
    return cut ? 'unreadable' : 'not a packet';
  }
  if (json?.protocol !== PROTOCOL) return 'not a packet';
  return receivedSchema.safeParse(json).data ?? 'unreadable';
}
