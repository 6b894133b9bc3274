import * as z from 'zod/mini';

/** The value of `protocol` in a packet, and the title of the OSC 777 that carries it. */
export const PROTOCOL = 'dirigo.activity';
export const VERSION = 2;
/** libghostty truncates a notification's body at this length, and truncated JSON does not parse. */
export const MAX_BODY_BYTES = 255;
export const MAX_ID_BYTES = 16;

export const STATES = ['running', 'waiting', 'completed', 'failed', 'interrupted'] as const;
export const REASONS = ['permission', 'question', 'plan', 'auth', 'rate_limit', 'error'] as const;

const encoder = new TextEncoder();
export const byteLength = (text: string): number => encoder.encode(text).length;

export const sourceSchema = z
  .string()
  .check(z.regex(/^[a-z0-9._-]{1,32}$/, 'must be 1 to 32 of a-z, 0-9, ".", "_" and "-"'));

export const idSchema = z.optional(
  z.string().check(z.refine((text) => byteLength(text) <= MAX_ID_BYTES, `must be at most ${MAX_ID_BYTES} bytes`)),
);

const header = { protocol: z.literal(PROTOCOL), version: z.literal(VERSION), source: sourceSchema };

/** A packet's body, as a sender must write it. */
export const packetSchema = z.discriminatedUnion('operation', [
  z.object({
    ...header,
    operation: z.literal('set'),
    state: z.enum(STATES),
    presentation: z.enum(['markOnly', 'markAndNotify']),
    message: z.optional(z.string()),
    reason: z.optional(z.enum(REASONS)),
    id: idSchema,
  }),
  z.object({ ...header, operation: z.literal('clear'), id: idSchema }),
]);

export type Packet = z.infer<typeof packetSchema>;
export type State = (typeof STATES)[number];
export type Reason = (typeof REASONS)[number];
