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

/** Reads an OSC 777 notification. An `unreadable` one is still a packet, and must not be shown as a banner. */
export function readPacket(title: string, body: string): ReceivedPacket | 'unreadable' | 'not a packet' {
  let json: { protocol?: unknown } | null;
  try {
    json = JSON.parse(body);
  } catch {
    const isTruncated = body.startsWith('{') && (title === PROTOCOL || body.includes(`"protocol":"${PROTOCOL}"`));
    return isTruncated ? 'unreadable' : 'not a packet';
  }
  if (json?.protocol !== PROTOCOL) return 'not a packet';
  return receivedSchema.safeParse(json).data ?? 'unreadable';
}
