import * as z from 'zod/mini';

const MAX_SOURCE_BYTES = 32;

const greeting = z.object({
  result: z.object({
    protocolVersion: z.number(),
    agentInfo: z.nullish(z.object({ name: z.string() })),
    _meta: z.nullish(z.object({ grokShell: z.optional(z.unknown()) })),
  }),
});

/** A name or a path as a packet's `source`: `@acme/My Agent` gives `my-agent`. */
export function toSource(name: string): string | undefined {
  const words = name
    .toLowerCase()
    .split('/')
    .at(-1)
    ?.match(/[a-z0-9._-]+/g);
  return words?.join('-').slice(0, MAX_SOURCE_BYTES);
}

/** The source that an agent's reply to `initialize` names. */
export function sourceOfReply(message: unknown): string | undefined {
  const result = greeting.safeParse(message).data?.result;
  // Grok sends no `agentInfo`.
  if (result?._meta?.grokShell) return 'grok';
  return result?.agentInfo ? toSource(result.agentInfo.name) : undefined;
}
